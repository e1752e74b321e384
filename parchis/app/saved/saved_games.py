"""Saved games: what the page saves for each, how they are listed, and how they travel."""

import re
import zlib
from typing import Literal, cast

from parchis.app.boundary import Effect, effects, messages
from parchis.app.boundary.dialogs import GameRow, Player, RenewedSummary
from parchis.app.boundary.storage import ListedGame, Preferences, SavedGame
from parchis.app.links import GAME
from parchis.app.text import Words
from parchis.app.view.titles import Title
from parchis.engine.board import Colour
from parchis.match import record
from parchis.match.match import Match
from parchis.match.record import limits
from parchis.match.record.encoding import pack
from parchis.match.record.faults import RecordError

from . import summary as summaries

_NAMING = re.compile(r'"id": "(\w{6})\w*",\s*"started": "([\d-]{10})', re.A)


def of(match: Match, key: str, own: Colour | None) -> SavedGame:
    """A game as the page saves it: the record, beside its summary. Nobody owns an import."""
    summary = summaries.summarise(match, own, imported=own is None)
    return {"key": key, "text": record.write(match), "summary": summary, "finished": match.is_over}


def id_of(key: str) -> str:
    return key.partition("-")[0]


def spare_key(key: str, text: str) -> str:
    """Another key for the same game, for when `key` holds a record that must not be replaced."""
    return f"{id_of(key)}-{zlib.crc32((key + text).encode(errors='replace')):08x}"


def add(
    games: list[SavedGame],
    source: Literal["backup", "import", "replay"],
    preferences: Preferences | None = None,
) -> Effect:
    """Add games from elsewhere. First the page has to say what it holds under their ids."""
    merge = messages.Merge(games=games, source=source, preferences=preferences)
    return effects.LookUpGames(ids=sorted({id_of(game["key"]) for game in games}), message=merge)


def export(text: str) -> Effect:
    """The record is not read, so that a damaged one can be taken out too."""
    found = _NAMING.search(text)
    name = f"parchis-{found[2]}-{found[1]}.json" if found else "parchis.json"
    return effects.Download(name=name, text=text)


def share(match: Match) -> Effect:
    text = record.write(record.without_proofs(match))
    limits.check_length(text)
    return effects.Share(fragment=GAME + pack(text), about="game")


def refuse(error: RecordError, words: Words) -> Effect:
    text = words(f"fault-{error.fault.name}", where=error.where)
    if error.reason:
        text = f"{text} {words(f'why-{error.reason.name}')}"
    return effects.Notice(text=text)


def upgrade(games: list[ListedGame]) -> list[Effect]:
    """Renew the summaries of those games that come with their records, here and in storage."""
    renewed: list[RenewedSummary] = []
    for game in games:
        if "text" in game and (fresh := summaries.upgraded(game.get("summary"), game["text"])):
            game["summary"] = fresh
            renewed.append({"key": game["key"], "summary": fresh})
    return [effects.SaveSummaries(games=renewed)] if renewed else []


def listing(games: list[ListedGame], words: Words) -> Effect:
    return effects.Games(rows=[_row(game, words) for game in games])


def _row(game: ListedGame, words: Words) -> GameRow:
    key, summary = game["key"], cast(summaries.Summary, game.get("summary"))
    try:
        names = {c: words.player(c, name, level) for c, name, level in summary["seats"]}
        seats: list[Player] = [
            {"colour": str(Colour.parse(c)), "name": words(f"level-{level}") if level else names[c]}
            for c, _, level in summary["seats"]
        ]
        winners = [names[colour] for colour in summary["winners"]]
        left = bool(summary.get("left"))
        title = "games-winner" if winners else "games-left" if left else "games-unfinished"
        rules = Title(summary["preset"], summary["house"]).text(words)
        is_played_on = summaries.is_played_on(summary)
        return {
            "key": key,
            "title": words(title, **words.group(winners)),
            "rules": words("games-played-on", rules=rules) if is_played_on else rules,
            "started": summary["started"],
            "seats": seats,
            "finished": bool(winners) or left,
        }
    except (KeyError, TypeError, ValueError):
        # One bad row must not hide the other games, and its record may still open.
        title = words("games-damaged")
        return {"key": key, "title": title, "rules": "", "seats": [], "finished": False}
