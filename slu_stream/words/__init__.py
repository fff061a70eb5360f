"""Words as such: their spelling, sound, vectors and numbers."""
