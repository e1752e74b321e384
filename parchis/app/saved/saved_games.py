"""Saved games: what the page stores for each, how they are listed, and how they travel."""

import re
import zlib

from parchis.app.effects import Json, effect, notice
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


def stored(match: Match, key: str, own: Colour | None, *, left: bool = False) -> Json:
    """A game as the page stores it: the record, beside its summary."""
    summary = summaries.summarise(match, own, left=left)
    finished = match.is_over or left
    return {"key": key, "text": record.write(match), "summary": summary, "finished": finished}


def id_of(key: str) -> str:
    return key.partition("-")[0]


def spare_key(key: str, text: str) -> str:
    """Another key for the same game, for when `key` holds a record that must not be replaced."""
    return f"{id_of(key)}-{zlib.crc32((key + text).encode(errors='replace')):08x}"


def keep(games: list[Json], about: str, **more: object) -> Json:
    """Add games from elsewhere. First the page has to say what it holds under their ids."""
    ids = sorted({id_of(game["key"]) for game in games})
    return effect(
        "look_up", ids=ids, message={"type": "merge", "games": games, "about": about, **more}
    )


def export(text: str) -> Json:
    """The record is not read, so that a damaged one can be taken out too."""
    found = _NAMING.search(text)
    name = f"parchis-{found[2]}-{found[1]}.json" if found else "parchis.json"
    return effect("download", name=name, text=text)


def share(match: Match) -> Json:
    text = record.write(record.without_proofs(match))
    limits.check_length(text)
    return effect("share", fragment=GAME + pack(text), about="game")


def refuse(error: RecordError, words: Words) -> Json:
    text = words(f"fault.{error.fault.name}", where=error.where)
    if error.reason:
        text = f"{text.removesuffix('.')}: {words(f'why.{error.reason.name}')}."
    return notice(text)


def upgrade(games: list[Json]) -> list[Json]:
    """Renew the summaries of those games that come with their records, here and in storage."""
    renewed = []
    for game in games:
        if "text" in game and (fresh := summaries.upgraded(game.get("summary"), game["text"])):
            game["summary"] = fresh
            renewed.append({"key": game["key"], "summary": fresh})
    return [effect("summaries", games=renewed)] if renewed else []


def listing(games: list[Json], words: Words) -> Json:
    return effect("games", rows=[{"key": game["key"], **_row(game, words)} for game in games])


def _row(game: Json, words: Words) -> Json:
    try:
        summary = game["summary"]
        names = {c: name or words(f"set.colour.{c}") for c, name, _ in summary["seats"]}
        seats = [
            {"colour": str(Colour.parse(c)), "name": words(f"level.{level}") if level else names[c]}
            for c, _, level in summary["seats"]
        ]
        winners = [names[colour] for colour in summary["winners"]]
        left = bool(summary.get("left"))
        title = "games.winner" if winners else "games.left" if left else "games.unfinished"
        return {
            "title": words(title, names=words.listed(winners) if winners else ""),
            "rules": Title(summary["preset"], summary["house"]).text(words),
            "started": summary["started"],
            "seats": seats,
            "finished": bool(winners) or left,
        }
    except (KeyError, TypeError, ValueError):
        # One bad row must not hide the other games, and its record may still open.
        return {"title": words("games.damaged"), "rules": "", "seats": [], "finished": False}
