"""Rhasspy's intent recogniser, over the Hermes protocol: `slu-stream serve --plugin hermes`."""
