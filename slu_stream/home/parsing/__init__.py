"""From words to clauses, for any home."""
