"""Moments as the page shows them: still frames, and the animations between them."""

from collections.abc import Iterable
from typing import Literal

from parchis.app.boundary import Effect, effects
from parchis.app.boundary.frame import Frame, LogLine, PieceLabel, Travel, TrayToken
from parchis.engine import events
from parchis.engine.board import NEST
from parchis.engine.rules import CROWN
from parchis.engine.state import Move, Piece
from parchis.match.log import SeatChange
from parchis.match.match import Placed, Reseated, RolledOff, Started, TimedOut
from parchis.match.table import Seat

from . import seats
from .narration import Narrator
from .scene import unsafe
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
    events.NestEmptied: 650,
    events.Captured: 450,
    events.BonusEarned: 650,
    events.CountsLost: 450,
    events.ThirdRepeat: 1300,
    events.CrownEarned: 1300,
    events.Finished: 900,
    events.Withdrawn: 650,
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
    events.CrownEarned: "bonus",
    events.Finished: "goal",
}
_NOTABLE = (
    *(events.Captured, events.ThirdRepeat, events.Finished, events.GameOver),
    *(events.CrownEarned, Placed, SeatChange, Reseated),
)


def set_table(narrator: Narrator, screen: Literal["game", "replay"]) -> Effect:
    """The effect that turns the board and opens the screen of a game or a replay."""
    table, here = narrator.table, narrator.here
    is_own = len(here) == 1 or (here and table.protocol)
    return effects.Table(
        screen=screen,
        board=table.rules.board,
        facing=str(here[0] if is_own else table.seats[0].colour),
        direction=table.direction,
        unsafe=unsafe(table.rules),
    )


def log(moments: Iterable[Moment], keep: int | None = None) -> Effect:
    """The effect that adds to the log, after cutting it back to `keep` lines if that is given."""
    return effects.Log(keep=keep, lines=[_line(m, m.line) for m in moments if m.line])


def frame(narrator: Narrator, moment: Moment, detail: str | None = None) -> Frame:
    """Everything on screen at a moment, with nothing yet to tap."""
    words, player = narrator.words, moment.player
    if player is not None:
        headline = narrator.turn(player)
    else:
        headline = words("over" if isinstance(moment.event, events.GameOver) else "turn.undecided")
    scene = moment.scene.draw(narrator.table.rules)
    return {
        "pieces": scene["pieces"],
        "barriers": scene["barriers"],
        "seats": seats.plates(narrator, moment),
        "player": None if player is None else str(player),
        "headline": headline,
        "detail": (moment.line or "") if detail is None else detail,
        "tray": [_token(narrator, token) for token in moment.tray],
    }


def _token(narrator: Narrator, token: Token) -> TrayToken:
    kind = "die" if token.face else "crown" if token.value == CROWN else "bonus"
    return {
        "face": token.face,
        "value": token.value,
        "spent": token.spent,
        "colour": str(token.colour),
        "label": narrator.words(f"token.{kind}", n=token.value),
    }


def tell(narrator: Narrator, moments: list[Moment], pace: float) -> list[Effect]:
    """The effects that show new moments in order, each with its line in the log."""
    if not pace:
        return [log(moments)]
    told: list[Effect] = []
    for moment in moments:
        pause = (_PAUSES | _READING if moment.player in narrator.here else _PAUSES).get(
            type(moment.event)
        )
        if isinstance(moment.event, events.Rolled | RolledOff):
            # The result is kept out of the log and the status until the dice land.
            rolling = frame(narrator, moment, "")
            told.append(effects.Animate(frame=rolling, tumble=_TUMBLE * pace, sound="dice"))
        if moment.line:
            told.append(log([moment]))
        if pause:
            animation = effects.Animate(
                frame=frame(narrator, moment),
                sound=_SOUNDS.get(type(moment.event)),
                pause=pause * pace,
                travel=_travel(moment, pace),
                cheer=_cheer(moment),
            )
            told.append(animation)
    return told


def _cheer(moment: Moment) -> PieceLabel | None:
    if not isinstance(moment.event, events.BonusEarned):
        return None
    last_moved = [piece for piece, step in moment.scene.steps.items() if step][-1]
    return {"piece": last_moved, "text": f"+{moment.event.count}"}


def _travel(moment: Moment, pace: float) -> Travel | None:
    event = moment.event
    if moment.piece is None:
        return None
    if not isinstance(event, events.Moved):
        return {
            "piece": moment.piece,
            "via": [],
            "time": _LEAP * pace,
            "struck": True,
            "counted": False,
        }
    via = moment.scene.passed(event.colour, event.move)
    time = _travel_time(event.move)
    return {
        "piece": moment.piece,
        "via": via,
        "time": time * pace,
        "struck": False,
        "counted": False,
    }


def _travel_time(move: Move) -> int:
    if move.spent == CROWN:
        return 2 * _LEAP
    return _LEAP if move.step == NEST else min(_HOP * move.spent, _LONGEST_RUN)


def duration(event: events.Event) -> int:
    """How many milliseconds an event takes to show at normal speed."""
    pause = _PAUSES.get(type(event), 0)
    match event:
        case events.Rolled():
            return pause + _TUMBLE
        case events.Moved(_, _, move):
            return pause + _travel_time(move)
        case events.Captured() | events.ThirdRepeat(_, Piece()):
            return pause + _LEAP
    return pause


def _line(moment: Moment, text: str) -> LogLine:
    changed = moment.event.before if isinstance(moment.event, Reseated) else moment.event
    about = changed.colour if isinstance(changed, SeatChange | Seat) else moment.player
    return {
        "colour": None if about is None else str(about),
        "text": text,
        "notable": isinstance(moment.event, _NOTABLE),
    }
