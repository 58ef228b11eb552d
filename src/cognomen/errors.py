"""The errors that cognomen raises on purpose. Each message names the file, the cause and the remedy."""


class CognomenError(Exception):
    """Something the user can put right; the command line prints it as one line."""


class InputError(CognomenError):
    """A file or string cannot be read as asked."""


class ModelError(CognomenError):
    """A model is missing, damaged or unfit for the task."""


class OutputError(CognomenError):
    """A result cannot be written as asked."""
