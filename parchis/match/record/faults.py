"""Why a record cannot be opened."""

from enum import Enum

from parchis.engine.errors import InputError
from parchis.engine.refusal import Reason


class Fault(Enum):
    TOO_BIG = "the file is over {} MB, which is the limit"
    TOO_LONG = "the game is longer than {} rolls, which is the limit"
    NOT_TEXT = "this is not a Parchís game record in UTF-8 or UTF-16: byte {} cannot be read"
    NOT_A_GAME = "this is not a Parchís game record"
    NEWER = "the record has format version {}, which needs a newer release of Parchís"
    CUT_OFF = "the record is cut off or garbled at line {}"
    BROKEN_LINK = "the link is cut off or garbled"
    DAMAGED = "the record's '{}' field is damaged"
    ILLEGAL = "entry {} of the log is not legal"


class RecordError(InputError):
    """The message is in English; the page words its own from `fault`, `where` and `reason`."""

    def __init__(
        self, fault: Fault, where: str = "", detail: str = "", reason: Reason | None = None
    ) -> None:
        super().__init__(fault.value.format(where) + (f": {detail}" if detail else ""))
        self.fault = fault
        self.where = where
        self.reason = reason
