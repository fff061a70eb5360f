"""Question answering: from words to a logical form, and from that to values in a graph."""
