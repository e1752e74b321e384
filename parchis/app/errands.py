"""What the page can ask for without changing what is being played or watched."""

from parchis.match import record
from parchis.match.match import Match
from parchis.match.table import Table

from . import library
from .effects import Json, effect
from .text import Words
from .world import World


def run(message: Json, shown: Match | None, table: Table, words: Words, world: World) -> list[Json]:
    """`shown` is the game on screen, and `table` the rules in force. Other messages get nothing."""
    match message["type"]:
        case "export" if "text" in message:
            return [library.export(message["text"])]
        case "export" if shown:
            return [library.export(record.write(shown))]
        case "share" if shown:
            return [library.share(shown)]
        case "keep" if shown:
            return [library.keep([library.stored(shown, shown.id, own=None)], "keep")]
        case "games":
            return [*library.upgrade(message["games"]), library.listing(message["games"], words)]
        case "guide":
            from .guide import guide

            return [effect("guide", sections=guide(table, words))]
        case "statistics":
            from .statistics import statistics

            return [*library.upgrade(message["games"]), statistics(message["games"], words)]
        case "share_rules":
            from .house import share

            return [share(message["name"], message["values"])]
        case "back_up":
            from . import backup

            return backup.write(message["held"], world.timestamp(), words)
    return []
