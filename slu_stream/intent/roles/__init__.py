"""What each word does in a command, so that none that matters is dropped."""
