"""slu-stream as a Home Assistant conversation agent, over the Wyoming protocol."""
