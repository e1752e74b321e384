"""Saving the game being played, an action at a time."""

from parchis.app.boundary.storage import SavedGame
from parchis.engine.board import Colour
from parchis.match import record
from parchis.match.match import Match
from parchis.match.tally import RunningTally

from .summary import summarise


class Saver:
    def __init__(self, match: Match, key: str, opened_from: str = "") -> None:
        """`opened_from` is the record that the page has read from under `key`, if any."""
        self.match = match
        self._key = key
        self._is_first = True
        self._tally = RunningTally(match)
        self._tally.update()
        self._writer = record.Writer(match)
        head, _, body = self._writer.edit()
        # A backup may have brought a record that is laid out otherwise. That is replaced whole.
        if head + body != opened_from:
            self._writer = record.Writer(match)

    def change(
        self,
        own: Colour | None,
        *,
        left: bool = False,
        imported: bool = False,
        redo: list[list[str]] | None = None,
        faces: dict[Colour, str] | None = None,
    ) -> SavedGame:
        """Each one builds on the last, so the page has to be sent all of them."""
        tallies = self._tally.update()
        summary = summarise(self.match, own, left=left, imported=imported, tallies=tallies)
        if redo is not None:
            summary["redo"] = redo
        if faces:
            summary["faces"] = {str(colour): face for colour, face in faces.items() if face}
        head, keep, tail = self._writer.edit()
        is_first, self._is_first = self._is_first, False
        finished = self.match.is_over or left
        game: SavedGame = {"key": self._key, "text": tail, "summary": summary, "finished": finished}
        if is_first and not keep:
            return game | {"text": head + tail}
        return game | {"after": {"head": head, "keep": keep, "first": is_first}}
