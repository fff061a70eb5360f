"""The link to Home Assistant's own API, through which the home is read and followed."""
