"""What a graph holds, what its parts are called, and what a logical form denotes in it."""
