"""A group's wins, as the podium and the statistics show them."""

from collections import Counter
from collections.abc import Sequence

from parchis.app.boundary import Effect, effects
from parchis.app.boundary.dialogs import GroupWins, ScoreRow, Winner
from parchis.app.boundary.storage import ListedGame
from parchis.app.saved.groups import Game, Member, groups, run_of, wins
from parchis.app.saved.settings import Settings
from parchis.engine.rules import Rules
from parchis.match.table import Table

from .narration import Narrator


def score(id: str, saved: Sequence[ListedGame], narrator: Narrator) -> Effect:
    """For those who played a game. It is empty if that game does not count."""
    for group in groups(saved):
        for game in (each for each in group if each.id == id):
            run = run_of(game, group)
            spans = {"wins": run} if len(run) == len(group) else {"run": run, "all": group}
            counts = {span: wins(games) for span, games in spans.items()}
            members = sorted(game.seats, key=lambda m: [-won[m] for won in counts.values()])
            rows: list[ScoreRow] = [
                {"label": narrator.words(f"score-{span}"), "wins": [won[m] for m in members]}
                for span, won in counts.items()
            ]
            colours = [str(game.seats[member].colour) for member in members]
            return effects.Score(game=id, colours=colours, rows=rows)
    return effects.Score(game=id, colours=[], rows=[])


def tables_of_wins(saved: Sequence[ListedGame], settings: Settings) -> list[GroupWins]:
    """The groups that have played most come first."""
    busiest = sorted(groups(saved), key=lambda group: (-len(group), -group[-1].time))
    return [_table_of_wins(group, settings) for group in busiest]


def _table_of_wins(group: list[Game], settings: Settings) -> GroupWins:
    won = wins(group)
    # Each as they last played. A computer's player who has gone is listed only if it ever won.
    latest = {member: game for game in group for member in game.seats}
    members = [member for member, game in latest.items() if won[member] or game is group[-1]]
    members.sort(key=lambda member: -won[member])
    return {
        "games": settings.words("score-games", n=len(group)),
        "players": [_winner(member, latest[member], won, settings) for member in members],
    }


def _winner(member: Member, game: Game, won: Counter[Member], settings: Settings) -> Winner:
    seats = sorted(game.seats.values(), key=lambda seat: seat.colour != game.own)
    table, colour = Table(Rules(), tuple(seats)), game.seats[member].colour
    here = [] if game.own is None else [game.own]
    narrator = Narrator(table, settings.words, here, settings.faces(table) | game.faces)
    return {
        "colour": str(colour),
        "name": narrator.name(colour),
        "face": narrator.face(colour),
        "mood": "cheer" if won[member] == max(won.values(), default=0) else "calm",
        "level": narrator.level(colour),
        "wins": won[member],
    }
