"""Reads, changes and writes the files of a project that people also edit."""

import os

from yamtam.model.validity import why_void
from yamtam.syntax import formats
from yamtam.syntax.changes import Change
from yamtam.syntax.editing import Editor
from yamtam.syntax.tree import Tree
from yamtam.text.edits import apply
from yamtam.text.source import Source
from yamtam.workspace.errors import WorkspaceError
from yamtam.workspace.reading import UnreadableError, read_mark, read_text
from yamtam.workspace.stored import refuse_links, write_file
from yamtam.workspace.writing import rewrite


def existing(root: str, path: str) -> Source | None:
    """Reads a file that may be written next. None if it is missing; an error if it is a link."""
    absolute = os.path.join(root, path)
    refuse_links(root, absolute)
    if not os.path.lexists(absolute):
        return None
    try:
        return Source(read_text(root, path))
    except UnreadableError as reason:
        raise WorkspaceError(f"cannot use {path}, because {reason}") from reason


def users_file(path: str) -> Source:
    """Reads a file that the user named or owns, following links. Raises UnreadableError."""
    return Source(read_text(*os.path.split(os.path.realpath(path))))


def parsed(path: str, source: Source, syntax: str) -> Tree:
    tree = formats.parse(source.text, syntax)
    if tree.errors:
        span, cause = tree.errors[0]
        line = source.position(span.start).line + 1
        raise WorkspaceError(f"{path}:{line} does not parse ({cause}); it was left as it is")
    return tree


def as_stored(real: str, source: Source) -> str:
    """The text with the byte order mark of the file at `real`, which reading it dropped."""
    return read_mark(*os.path.split(os.path.realpath(real))) + source.raw


def require_accepted(path: str, text: str) -> None:
    """Refuses a file that its agent rejects, since nothing added to it would be in force."""
    if reason := why_void(path, text):
        raise WorkspaceError(f"{reason}. It was left as it is: mend that, then run this again")


def changed(path: str, source: Source, syntax: str, *changes: Change) -> Source:
    editor = Editor(source.text, syntax)
    edits = editor.edits(changes)
    if not edits or not editor.still_parses(edits):
        raise WorkspaceError(
            f"{path} has a shape that cannot take this change; it was left as it is"
        )
    return Source(apply(source, edits))


def save(root: str, path: str, before: Source | None, after: Source) -> None:
    if before is None:
        write_file(root, os.path.normpath(os.path.join(root, path)), after.raw)
        return
    try:
        rewrite(root, path, before.raw, after.raw)
    except (OSError, UnreadableError) as error:
        reason = getattr(error, "strerror", error)
        raise WorkspaceError(f"cannot write {path}: {reason}") from error
