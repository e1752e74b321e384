"""Moments as the page shows them: still frames, and the timed beats between them."""

from collections.abc import Iterable

from parchis.app.effects import Json, effect
from parchis.engine import events
from parchis.engine.board import NEST, Colour
from parchis.match.log import SeatChange
from parchis.match.match import Placed, RolledOff, Started, TimedOut

from .narration import Narrator
from .scene import passed, unsafe
from .timeline import Moment, Token

# Milliseconds at normal speed.
_TUMBLE = 520
_HOP = 140
_LONGEST_RUN = 1500
_LEAP = 480
_PAUSES: dict[type, int] = {
    RolledOff: 1100,
    Started: 500,
    TimedOut: 1200,
    events.Rolled: 330,
    events.Moved: 150,
    events.Captured: 450,
    events.BonusEarned: 650,
    events.CountsLost: 450,
    events.ThirdRepeat: 1300,
    events.Finished: 900,
    Placed: 1500,
    events.GameOver: 900,
}
# A person is given time to read why their turn went as it did.
_READING: dict[type, int] = {events.CountsLost: 1200, events.ThirdRepeat: 2200, Placed: 2500}
_SOUNDS: dict[type, str] = {
    events.Captured: "capture",
    events.BonusEarned: "bonus",
    events.CountsLost: "stuck",
    events.ThirdRepeat: "penalty",
    events.Finished: "goal",
}
_NOTABLE = (
    *(events.Captured, events.ThirdRepeat, events.Finished, events.GameOver),
    *(Placed, SeatChange),
)


def set_table(narrator: Narrator, screen: str) -> Json:
    """The effect that turns the board and opens the screen of a game or a replay."""
    table = narrator.table
    return effect(
        "table",
        screen=screen,
        facing=str(table.seats[0].colour if narrator.you is None else narrator.you),
        direction=table.direction,
        unsafe=unsafe(table.rules),
    )


def log(moments: Iterable[Moment], keep: int | None = None) -> Json:
    """The effect that adds to the log, after cutting it back to `keep` lines if that is given."""
    return effect("log", keep=keep, lines=[_line(moment) for moment in moments if moment.line])


def frame(narrator: Narrator, moment: Moment, detail: str | None = None) -> Json:
    """Everything on screen at a moment, with nothing yet to tap."""
    words, player = narrator.words, moment.player
    if player is not None:
        headline = narrator.turn(player)
    else:
        headline = words("over" if isinstance(moment.event, events.GameOver) else "turn.undecided")
    return {
        **moment.scene.draw(narrator.table.rules),
        "seats": [_seat(narrator, seat.colour, moment) for seat in narrator.table.seats],
        "player": None if player is None else str(player),
        "headline": headline,
        "detail": (moment.line or "") if detail is None else detail,
        "tray": [_token(narrator, token) for token in moment.tray],
    }


def _token(narrator: Narrator, token: Token) -> Json:
    return {
        **token._asdict(),
        "colour": str(token.colour),
        "label": narrator.words("token.die" if token.face else "token.bonus", n=token.value),
    }


def tell(narrator: Narrator, moments: list[Moment], pace: float) -> list[Json]:
    """The effects that show new moments in order, each with its line in the log."""
    if not pace:
        return [log(moments)]
    effects = []
    for moment in moments:
        pause = (_PAUSES | _READING if moment.player in narrator.here else _PAUSES).get(
            type(moment.event)
        )
        if isinstance(moment.event, events.Rolled | RolledOff):
            # The result is kept out of the log and the status until the dice land.
            rolling = frame(narrator, moment, "")
            effects.append(effect("beat", frame=rolling, tumble=_TUMBLE * pace, sound="dice"))
        if moment.line:
            effects.append(log([moment]))
        if pause:
            still = {"frame": frame(narrator, moment), "sound": _SOUNDS.get(type(moment.event))}
            effects.append(effect("beat", **still, pause=pause * pace, **_action(moment, pace)))
    return effects


def _action(moment: Moment, pace: float) -> Json:
    """What moves on the board."""
    event = moment.event
    if isinstance(event, events.BonusEarned):
        last_moved = [p for p in moment.scene.steps if moment.scene.steps[p]][-1]
        return {"cheer": {"piece": last_moved, "text": f"+{event.count}"}}
    if moment.piece is None:
        return {}
    travel: Json = {"piece": moment.piece, "via": [], "time": _LEAP * pace, "struck": True}
    if isinstance(event, events.Moved):
        via = passed(event.colour, event.move)
        time = _LEAP if event.move.step == NEST else min(_HOP * (len(via) + 1), _LONGEST_RUN)
        travel |= {"via": via, "time": time * pace, "struck": False}
    return {"travel": travel}


def _line(moment: Moment) -> Json:
    about = moment.event.colour if isinstance(moment.event, SeatChange) else moment.player
    return {
        "colour": None if about is None else str(about),
        "text": moment.line,
        "notable": isinstance(moment.event, _NOTABLE),
    }


def _seat(narrator: Narrator, colour: Colour, moment: Moment) -> Json:
    place = moment.places.index(colour) + 1 if colour in moment.places else None
    return {
        "colour": str(colour),
        "name": narrator.name(colour),
        "place": narrator.words(f"place.{place}") if place else "",
        "level": narrator.words("absent") if colour in moment.absent else narrator.level(colour),
        "partner": str(colour.partner) if narrator.table.rules.teams else None,
    }
