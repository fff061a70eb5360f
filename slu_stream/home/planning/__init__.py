"""From a clause and its entities to Home Assistant's intents, or to an answer."""
