"""What is said of a puzzle: the rules that matter, a way to play, and why one way is better."""

from parchis.ai.expert.evaluator import is_for_places
from parchis.ai.expert.motives import contrast
from parchis.ai.sequences import Line
from parchis.app.text import Words
from parchis.app.view.narration import Narrator
from parchis.app.view.titles import Title
from parchis.engine.board import PIECES
from parchis.engine.state import Piece, State
from parchis.engine.turn import after_move


def rules_that_matter(state: State, narrator: Narrator) -> str:
    """Those that change what a good move is. How to play has the rest."""
    rules, words = state.rules, narrator.words
    applies = {
        "teams": rules.teams,
        "places": is_for_places(state),
        "win": rules.pieces_to_win < PIECES and not rules.teams,
        "stacking": rules.stacking,
        "no_barriers": not (rules.stacking or rules.barriers),
        "bonus": rules.capture_bonus,
        "no_bonus": not rules.capture_bonus,
    }
    keys = [f"puzzle-rule-{name}" for name, is_so in applies.items() if is_so]
    facts = (words(key, n=rules.pieces_to_win) for key in keys)
    return " ".join([f"{Title.of(rules).text(words)}.", *facts])


def way(state: State, line: Line, narrator: Narrator) -> str:
    """Piece by piece, such as "10 → 14 → 34 and 3 → 6"."""
    journeys: list[str] = []
    standing: dict[Piece, int] = {}
    for move in line:
        route = narrator.route(state.mover, move).replace(" →", "\xa0→")
        index = standing.pop(Piece(state.mover, move.step), len(journeys))
        if index < len(journeys):
            journeys[index] += route[route.index("\xa0→") :]
        else:
            journeys.append(route)
        standing[Piece(state.mover, move.target)], state = index, after_move(state, move)
    return narrator.words.listed(journeys)


def reason(state: State, better: Line, worse: Line, other: str, words: Words) -> str:
    """`other` names the worse line. It is empty for the one that was played in a game."""
    motive, number = contrast(state, better, worse)
    beside = "another" if other else "played"
    return words(f"motive-{motive.name}", n=number, beside=beside, other=other)
