"""The people at the table, as a frame shows them."""

from parchis.app.boundary.frame import SeatPlate
from parchis.engine.board import Colour

from .narration import Narrator
from .timeline import Moment


def plates(narrator: Narrator, moment: Moment) -> list[SeatPlate]:
    return [_plate(narrator, seat.colour, moment) for seat in narrator.table.seats]


def _plate(narrator: Narrator, colour: Colour, moment: Moment) -> SeatPlate:
    rules = narrator.table.rules
    place = moment.places.index(colour) + 1 if colour in moment.places else None
    return {
        "colour": str(colour),
        "name": narrator.name(colour),
        "face": narrator.face(colour),
        "place": narrator.words(f"place.{place}") if place else "",
        "level": narrator.words("absent") if colour in moment.absent else narrator.level(colour),
        "partner": str(rules.gameboard.opposite(colour)) if rules.teams else None,
    }
