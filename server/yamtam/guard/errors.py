"""The failures whose words the guard may show, since they quote nothing of a call."""

from yamtam.workspace.errors import WorkspaceError


class UnreadError(WorkspaceError):
    """Something that a call depends on was not read. The text says why, and quotes no content."""


class StateError(WorkspaceError):
    """A file of the guard's is damaged, or was written by a later release."""
