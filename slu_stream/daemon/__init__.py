"""The worker: requests off the bus, through the models, and results back on."""
