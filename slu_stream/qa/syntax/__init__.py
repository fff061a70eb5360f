"""From words to constituent trees."""
