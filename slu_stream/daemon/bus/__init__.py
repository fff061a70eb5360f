"""MQTT: addresses, topics, one connection, and the session that outlives connections."""
