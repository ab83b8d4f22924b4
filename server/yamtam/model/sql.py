"""SQL text, the statements in it that can do harm, and the database that it is meant for."""

from enum import Enum, IntEnum, StrEnum, auto
from typing import NamedTuple

from yamtam.text.snippet import Snippet
from yamtam.text.span import Span


class Stage(IntEnum):
    """How much a database matters."""

    DISPOSABLE = 0
    """On the developer's machine, or made for tests."""
    UNKNOWN = 1
    REMOTE = 2
    PRODUCTION = 3


class Database(NamedTuple):
    """The database that a command or a script is meant for."""

    stage: Stage = Stage.UNKNOWN
    sign: str = ""
    """The text that gave the stage away."""

    @property
    def circumstance(self) -> str:
        """What the weighing table calls the stage. Empty if it is unknown."""
        return ("disposable", "", "shared_database", "production_database")[self.stage]


class Purpose(Enum):
    """What a piece of SQL is for."""

    SCRIPT = auto()
    MIGRATION = auto()
    REVERSAL = auto()
    """It takes a migration back."""
    RESET = auto()
    """Its name says that it empties the database."""
    QUERIES = auto()
    """Named statements that an application calls one at a time."""
    CLIENT = auto()
    """Shell text hands it to a database client."""


class SqlScript(NamedTuple):
    code: Snippet
    purpose: Purpose
    target: Database
    by_hand: bool = True
    """Whether it runs only when someone starts it, unlike SQL in a hook or a pipeline."""


class Harm(StrEnum):
    DROP_DATABASE = "database"
    DROP_SCHEMA = "schema"
    DROP_TABLE = "table"
    DROP_COLUMN = "column"
    TRUNCATE = "truncate"
    DELETE_ALL = "delete"
    UPDATE_ALL = "update"
    GRANT = "grant"
    SUPERUSER = "superuser"
    ROW_SECURITY_OFF = "row-security"
    OPEN_POLICY = "policy"


class SqlTrait(Enum):
    """What a statement's wording, or the rest of its script, says about it."""

    CONDITIONAL = auto()
    """It stands in a branch or loop."""
    UNDONE = auto()
    """A later statement restores or replaces what it took."""
    ROLLED_BACK = auto()
    SCRATCH = auto()
    """It acts on something temporary, or that this script made."""
    REVERSAL = auto()
    """It is in the part of a migration that takes the migration back."""
    RESHAPED = auto()
    """The script also redefines the table or, for an UPDATE, defines or copies the columns."""
    DERIVED = auto()
    """An UPDATE that works its values out from other columns or tables."""
    ALWAYS_TRUE = auto()
    """It has a WHERE that filters nothing."""
    FILTER_COMMENTED = auto()
    EVERYONE = auto()
    """It opens something to every role."""
    ANONYMOUS = auto()
    """It opens something to the role of visitors who have not signed in."""
    WRITES = auto()
    ALL_RIGHTS = auto()
    EVERY_TABLE = auto()
    EVERY_DATABASE = auto()


class Hazard(NamedTuple):
    """A statement that destroys data or opens it up."""

    harm: Harm
    span: Span
    names: tuple[str, ...] = ()
    """What it acts on, in lower case, without quotes or schema."""
    traits: frozenset[SqlTrait] = frozenset()
    columns: tuple[str, ...] = ()
    """Those that an UPDATE sets."""
    word: Span | None = None
    """The one word that makes it harmful, where there is such a word."""
