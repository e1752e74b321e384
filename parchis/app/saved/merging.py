"""Adding games from a file, a link or a backup to the saved ones: none twice, and none lost."""

from collections import Counter, defaultdict
from enum import Enum

from parchis.app.boundary import Effect, effects, messages
from parchis.app.boundary.storage import Addition, SavedGame
from parchis.app.text import Words
from parchis.engine.errors import InputError
from parchis.match import record
from parchis.match.record.encoding import decode
from parchis.schema import having, mapping, several, string

from .saved_games import id_of, spare_key
from .summary import was_played

_record = having(id=string, started=string, log=several(mapping))
_OF_THIS_DEVICE = ("own", "preset", "house", "helped")
"""What a summary can know, and a record does not hold."""


class Outcome(Enum):
    ADDED = "added"
    EXTENDED = "extended"
    """It has taken the place of an earlier point in the same game."""
    KNOWN = "known"


def merge(message: messages.Merge, words: Words) -> tuple[list[Effect], list[str]]:
    """The effects that save what is new in `games`, and the key under which each then is."""
    held: defaultdict[str, dict[str, SavedGame]] = defaultdict(dict)
    for game in message.saved:
        held[id_of(game["key"])][game["key"]] = game
    writes: list[Addition] = []
    keys, outcomes = [], Counter[Outcome]()
    for game in message.games:
        namesakes = held[id_of(game["key"])]
        outcome, placed = _place(game, namesakes)
        if outcome is not Outcome.KNOWN:
            replaced = namesakes.get(placed["key"])
            writes.append({"game": placed, "replaces": replaced["text"] if replaced else None})
            namesakes[placed["key"]] = placed
        keys.append(placed["key"])
        outcomes[outcome] += 1
    if message.preferences:
        known = outcomes[Outcome.KNOWN]
        done = words("backup-restored", new=outcomes.total() - known, known=known)
        saving = effects.SaveGames(games=writes, done="", failed=words("backup-failed"))
        return [saving, effects.Restore(preferences=message.preferences, done=done)], keys
    # An imported game opens at once, which says enough.
    is_plain = message.source == "import" and outcome is Outcome.ADDED
    done = "" if is_plain else words(f"games-{outcome.value}")
    return [effects.SaveGames(games=writes, done=done, failed=words("games-not-kept"))], keys


def _place(game: SavedGame, namesakes: dict[str, SavedGame]) -> tuple[Outcome, SavedGame]:
    for other in namesakes.values():
        # A backup knows that a game was played here, and an import of the same game does not.
        knows_more = was_played(game["summary"]) and not was_played(other["summary"])
        if _holds(other["text"], game["text"]) and not (
            knows_more and _holds(game["text"], other["text"])
        ):
            return Outcome.KNOWN, other
    for key, other in namesakes.items():
        if _holds(game["text"], other["text"]):
            summary, old = game["summary"], other["summary"]
            if isinstance(summary, dict) and isinstance(old, dict) and was_played(old):
                summary = summary | {name: old[name] for name in _OF_THIS_DEVICE if name in old}
                summary.pop("imported", None)
            return Outcome.EXTENDED, game | {"key": key, "summary": summary}
    key = game["key"]
    while key in namesakes:
        key = spare_key(key, game["text"])
    return Outcome.ADDED, game | {"key": key}


def _holds(whole: str, part: str) -> bool:
    """Whether one record has all that another has: the same game, as far or further."""
    if whole == part:
        return True
    try:
        (setup, log, is_proven), (its_setup, its_log, has_proofs) = map(_content, (whole, part))
    except InputError:
        return False  # What cannot be read is never replaced.
    return setup == its_setup and log[: len(its_log)] == its_log and is_proven >= has_proofs


def _content(text: str) -> tuple[list[object], list[object], bool]:
    """A record's setup and its log, as a link would carry them, and whether it has proofs."""
    fields = _record(decode(text))
    table = record.read_table(fields)
    log: list[object] = [entry | {"proof": None} for entry in fields["log"]]
    return [fields["id"], fields["started"], table.offline()], log, bool(table.protocol)
