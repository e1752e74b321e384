"""Saved games: what the page stores for each, how they are listed, and how they travel."""

import zlib

from parchis.engine.board import Colour
from parchis.match import record
from parchis.match.faults import RecordError
from parchis.match.match import Match
from parchis.match.transport import pack

from .effects import Json, effect, notice
from .text import Words

LINK_PREFIX = "game="


def save(match: Match, key: str) -> Json:
    return effect("save", game=_stored(match, key))


def keep(match: Match) -> Json:
    """Store an imported game, under `spare` if its id already holds a different one."""
    game = _stored(match, match.id)
    return effect("keep", game=game, spare=f"{match.id}-{zlib.crc32(game['text'].encode()):08x}")


def export(match: Match) -> Json:
    name = f"parchis-{match.started[:10]}-{match.id[:6]}.json"
    return effect("download", name=name, text=record.write(match))


def share(match: Match) -> Json:
    return effect("share", fragment=LINK_PREFIX + pack(record.write(match)))


def refuse(error: RecordError, words: Words) -> Json:
    text = words(f"fault.{error.fault.name}", where=error.where)
    if error.reason:
        text = f"{text.removesuffix('.')}: {words(f'why.{error.reason.name}')}."
    return notice(text)


def listing(games: list[Json], words: Words) -> Json:
    return effect("games", rows=[{"key": game["key"], **_row(game, words)} for game in games])


def rules_name(preset: str, house: object, words: Words) -> str:
    name = words(f"set.preset.{preset}")
    return words("games.rules", preset=name) if house else name


def _stored(match: Match, key: str) -> Json:
    """The record, beside a summary that spares the list from replaying every game."""
    table = match.table
    preset, house = table.rules.nearest_preset()
    winners = match.state.winners if match.is_over else ()
    summary = {
        "started": match.started,
        "preset": preset,
        "house": bool(house),
        "seats": [[str(seat.colour), seat.name, seat.level] for seat in table.seats],
        "winners": [str(colour) for colour in winners],
    }
    return {"key": key, "text": record.write(match), "summary": summary, "finished": match.is_over}


def _row(game: Json, words: Words) -> Json:
    try:
        summary = game["summary"]
        names = {c: name or words(f"set.colour.{c}") for c, name, _ in summary["seats"]}
        seats = [
            {"colour": str(Colour.parse(c)), "name": words(f"level.{level}") if level else names[c]}
            for c, _, level in summary["seats"]
        ]
        winners = [names[colour] for colour in summary["winners"]]
        return {
            "title": words("games.winner", names=words.listed(winners))
            if winners
            else words("games.unfinished"),
            "rules": rules_name(summary["preset"], summary["house"], words),
            "started": summary["started"],
            "seats": seats,
            "finished": bool(winners),
        }
    except (KeyError, TypeError, ValueError):
        # One bad row must not hide the other games, and its record may still open.
        return {"title": words("games.damaged"), "rules": "", "seats": [], "finished": False}
