"""The failure that the command reports without a traceback."""


class BuildError(Exception):
    """Says what is wrong, starting with the file at fault when there is one."""
