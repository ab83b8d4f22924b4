"""What stops a command, though the fault is not yamtam's."""


class WorkspaceError(Exception):
    """A failure of git or of a stored file. Its text is one line for the user."""
