"""slu-stream beside the matchers of Home Assistant and Rhasspy, on recognised speech."""
