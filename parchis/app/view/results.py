"""The end of a game."""

from parchis.ai.levels import expert_knows
from parchis.app.boundary import Effect, effects
from parchis.app.boundary.dialogs import Placing
from parchis.match.match import Match

from .narration import Narrator


def results(match: Match, narrator: Narrator, *, rematch: bool = True, note: str = "") -> Effect:
    """`note` is the key of a phrase about the rules of a rematch."""
    state = match.state
    places: list[Placing] = []
    home = "home.team" if state.rules.teams else "home"
    for place, colour in enumerate(state.standings()):
        level = match.seated.seat(colour).level
        places.append(
            {
                "place": place // 2 + 1 if state.rules.teams else place + 1,
                "colour": str(colour),
                "name": narrator.name(colour),
                "level": narrator.words(f"set.seat.{level}") if level else "",
                "home": narrator.words(home, n=state.at_goal(colour), of=state.rules.pieces_to_win),
            }
        )
    headline = narrator.result(state.places)
    cheered = any(colour in narrator.here for colour in state.winners) or not narrator.here
    return effects.Results(
        game=match.id,
        headline=headline,
        places=places,
        rematch=rematch,
        reviewable=expert_knows(state.rules),
        note=narrator.words(note) if rematch and note else "",
        cheered=cheered,
    )
