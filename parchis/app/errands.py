"""What the page can ask for without changing what is being played or watched."""

from parchis.match.match import Match
from parchis.match.table import Table

from . import library
from .effects import Json, effect, notice
from .text import Words


def run(message: Json, shown: Match | None, table: Table, words: Words) -> list[Json]:
    """`shown` is the game on screen, and `table` the rules in force. Other messages get nothing."""
    match message["type"]:
        case "export":
            return [library.export(library.game_in(message, shown))]
        case "share":
            return [library.share(library.game_in(message, shown))]
        case "keep" if shown:
            return [library.keep(shown), notice(words("games.kept"), brief=True)]
        case "games":
            return [library.listing(message["games"], words)]
        case "guide":
            from .guide import guide

            return [effect("guide", sections=guide(table, words))]
        case "statistics":
            from .statistics import statistics

            return [statistics(message["games"], words)]
        case "share_rules":
            from .house import share

            return [share(message["name"], message["values"])]
    return []
