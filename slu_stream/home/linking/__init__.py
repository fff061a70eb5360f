"""From the words for things to this home's entities."""
