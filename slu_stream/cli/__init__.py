"""The commands: thin edges over the pipeline and the daemon."""
