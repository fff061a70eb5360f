"""The failures that a caller can act on."""


class InputError(ValueError):
    """A file, message or argument is wrong. The message names the place and the cause in one line."""


class TooLargeError(InputError):
    """Input is past a stated limit of size or nesting."""


class BusError(Exception):
    """The broker or the worker cannot be reached, refused us or went away. The message is for an operator."""
