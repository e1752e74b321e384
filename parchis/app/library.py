"""Saved games: what the page stores for each, how they are listed, and how they travel."""

import zlib

from parchis.engine.board import Colour
from parchis.match import record
from parchis.match.faults import RecordError
from parchis.match.match import Match
from parchis.match.tally import tally
from parchis.match.transport import pack, unpack

from .effects import Json, effect, notice
from .links import GAME
from .text import Words


def game_in(message: Json, shown: Match | None = None) -> Match:
    """The game that a message carries, as a link or a record, or else the one on screen."""
    if "link" in message:
        return record.read(unpack(message["link"].removeprefix(f"#{GAME}")))
    if "text" in message or shown is None:
        text = message.get("text")
        return record.read(text if isinstance(text, str) else "")
    return shown


def save(match: Match, key: str) -> Json:
    return effect("save", game=stored(match, key))


def keep(match: Match) -> Json:
    """Store an imported game, under `spare` if its id already holds a different one."""
    game = stored(match, match.id)
    return effect("keep", game=game, spare=f"{match.id}-{zlib.crc32(game['text'].encode()):08x}")


def export(match: Match) -> Json:
    name = f"parchis-{match.started[:10]}-{match.id[:6]}.json"
    return effect("download", name=name, text=record.write(match))


def share(match: Match) -> Json:
    packed = pack(record.write(record.without_proofs(match)))
    return effect("share", fragment=GAME + packed, about="game")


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


def stored(match: Match, key: str, own: Colour | None = None, *, left: bool = False) -> Json:
    """The record, beside a summary that spares the list from replaying every game.

    For an online game, `own` is this device's colour, and `left` whether its player has quit.
    """
    table = match.table
    preset, house = table.rules.nearest_preset()
    winners = match.state.winners if match.is_over else ()
    if own is None and len(table.people) == 1:
        own = table.people[0].colour
    summary = {
        "started": match.started,
        "preset": preset,
        "house": bool(house),
        "seats": [[str(seat.colour), seat.name, seat.level] for seat in table.seats],
        "winners": [str(colour) for colour in winners],
        "left": left,
        "online": bool(table.protocol),
        "own": None if own is None else str(own),
        "tally": {str(colour): counts for colour, counts in tally(match).items()},
    }
    finished = match.is_over or left
    return {"key": key, "text": record.write(match), "summary": summary, "finished": finished}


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
            "rules": rules_name(summary["preset"], summary["house"], words),
            "started": summary["started"],
            "seats": seats,
            "finished": bool(winners) or left,
        }
    except (KeyError, TypeError, ValueError):
        # One bad row must not hide the other games, and its record may still open.
        return {"title": words("games.damaged"), "rules": "", "seats": [], "finished": False}
