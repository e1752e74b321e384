"""An online game read back from this device's storage."""

from collections.abc import Generator

from parchis.match import record
from parchis.match.log import Entry
from parchis.match.match import Match
from parchis.match.record.encoding import decode
from parchis.match.table import Table

from .consensus.ledger import Ledger


class SavedMatch(Match):
    """Its ledger grows with it as it is read, so a long game is replayed only once."""

    def __init__(self, table: Table, id: str, started: str) -> None:
        super().__init__(table, id, started)
        self.ledger = Ledger(self)

    def restore(self, entry: Entry) -> None:
        self.ledger.restore(entry)


def read(text: str, whole: float = 1) -> Generator[float, None, SavedMatch]:
    """As `record.replay`, and it checks the dice too."""
    return record.replay_as(SavedMatch, SavedMatch.restore, decode(text), whole)
