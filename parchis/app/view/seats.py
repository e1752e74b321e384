"""The people at the table, as a frame shows them."""

from parchis.app.boundary.frame import Mood, SeatPlate
from parchis.engine.board import PIECES, Colour

from . import seat_states
from .narration import Narrator
from .timeline import Moment


def plates(narrator: Narrator, moment: Moment) -> list[SeatPlate]:
    return [_plate(narrator, seat.colour, moment) for seat in narrator.table.seats]


def _plate(narrator: Narrator, colour: Colour, moment: Moment) -> SeatPlate:
    rules, words = narrator.table.rules, narrator.words
    place = moment.places.index(colour) + 1 if colour in moment.places else None
    pieces = range(colour * PIECES, (colour + 1) * PIECES)
    home = sum(moment.scene.steps.get(piece) == rules.gameboard.goal for piece in pieces)
    needed = PIECES if rules.teams else rules.pieces_to_win
    return {
        "colour": str(colour),
        "name": narrator.name(colour),
        "face": narrator.face(colour),
        "mood": _mood(colour, moment),
        "dice": list(seat_states.of(moment.seats, colour).dice),
        "progress": {"home": home, "needed": needed, "label": words("home", n=home, of=needed)},
        "place": words("ordinal", place=place) if place else "",
        "level": words("absent") if colour in moment.absent else narrator.level(colour),
        "partner": str(rules.gameboard.opposite(colour)) if rules.teams else None,
        "isHere": colour in narrator.here,
    }


def _mood(colour: Colour, moment: Moment) -> Mood:
    if colour in moment.absent:
        return "asleep"
    return "cheer" if colour in moment.places else seat_states.of(moment.seats, colour).mood
