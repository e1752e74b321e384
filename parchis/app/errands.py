"""What the page can ask for without changing what is being played or watched."""

from parchis.match import record
from parchis.match.match import Match
from parchis.match.table import Table

from .effects import Json, effect
from .saved import saved_games
from .text import Words
from .world import World


def run(message: Json, shown: Match | None, table: Table, words: Words, world: World) -> list[Json]:
    """`shown` is the game on screen, and `table` the rules in force. Other messages get nothing."""
    match message["type"]:
        case "export" if "text" in message:
            return [saved_games.export(message["text"])]
        case "export" if shown:
            return [saved_games.export(record.write(shown))]
        case "share" if shown:
            return [saved_games.share(shown)]
        case "keep" if shown:
            return [saved_games.keep([saved_games.stored(shown, shown.id, own=None)], "keep")]
        case "games":
            return [
                *saved_games.upgrade(message["games"]),
                saved_games.listing(message["games"], words),
            ]
        case "guide":
            from .view.guide import guide

            return [effect("guide", sections=guide(table, words))]
        case "statistics":
            from .saved.statistics import statistics

            return [*saved_games.upgrade(message["games"]), statistics(message["games"], words)]
        case "share_rules":
            from .saved.house_rules import share

            return [share(message["name"], message["values"])]
        case "back_up":
            from .saved import backup

            return backup.write(message["held"], world.timestamp(), words)
    return []
