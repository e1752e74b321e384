"""Moments as the page shows them: still frames, and the animations between them."""

from collections.abc import Iterable
from typing import Literal

from parchis.app.boundary import Effect, effects
from parchis.app.boundary.frame import Frame, LogLine, PieceLabel, Travel, TrayToken
from parchis.engine import events
from parchis.engine.rules import CROWN
from parchis.match.log import SeatChange
from parchis.match.match import Placed, Reseated
from parchis.match.table import Seat

from . import seats
from .narration import Narrator
from .pace import Beat, is_counted
from .scene import unsafe
from .timeline import Moment, Token

_SOUNDS: dict[type, str] = {
    events.Captured: "capture",
    events.BonusEarned: "bonus",
    events.ThirdRepeat: "penalty",
    events.CrownEarned: "bonus",
    events.Finished: "finished",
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
        headline = words("over" if isinstance(moment.event, events.GameOver) else "turn-undecided")
    scene = moment.scene.draw(narrator.table.rules)
    return {
        "pieces": scene["pieces"],
        "barriers": scene["barriers"],
        "seats": seats.plates(narrator, moment),
        "player": None if player is None else str(player),
        "headline": headline,
        "detail": (moment.line or "") if detail is None else detail,
        "tray": [_token(narrator, token) for token in moment.tray],
        "dice": moment.dice,
    }


def _token(narrator: Narrator, token: Token) -> TrayToken:
    kind = "die" if token.face else "crown" if token.value == CROWN else "bonus"
    return {
        "face": token.face,
        "value": token.value,
        "spent": token.spent,
        "colour": str(token.colour),
        "label": narrator.words(f"token-{kind}", n=token.value),
    }


def tell(narrator: Narrator, moments: list[Moment], beats: list[Beat]) -> list[Effect]:
    """The effects that show new moments in order, each for its beat and with its line."""
    if not any(map(any, beats)):
        return [log(moments)]
    told: list[Effect] = []
    for moment, beat in zip(moments, beats, strict=True):
        if beat.tumble:
            # The result is kept out of the log and the status until the dice land.
            rolling = frame(narrator, moment, "")
            told.append(effects.Animate(frame=rolling, tumble=beat.tumble, sound="dice"))
        if moment.line:
            told.append(log([moment]))
        if beat.travel or beat.pause:
            animation = effects.Animate(
                frame=frame(narrator, moment),
                sound=_sound(narrator, moment),
                pause=beat.pause,
                travel=_travel(moment, beat.travel),
                cheer=_cheer(moment),
                banner=_banner(narrator, moment),
            )
            told.append(animation)
    return told


def _sound(narrator: Narrator, moment: Moment) -> str | None:
    if isinstance(moment.event, events.CountsLost) and moment.player in narrator.here:
        return "stuck"
    return _SOUNDS.get(type(moment.event))


def _banner(narrator: Narrator, moment: Moment) -> str:
    is_third = isinstance(moment.event, events.ThirdRepeat | events.CrownEarned)
    return narrator.words(f"banner-third-{narrator.table.rules.dice}") if is_third else ""


def _cheer(moment: Moment) -> PieceLabel | None:
    if not isinstance(moment.event, events.BonusEarned):
        return None
    last_moved = [piece for piece, step in moment.scene.steps.items() if step][-1]
    return {"piece": last_moved, "text": f"+{moment.event.count}"}


def _travel(moment: Moment, time: float) -> Travel | None:
    event, scene = moment.event, moment.scene
    if moment.piece is None:
        return None
    moved = event if isinstance(event, events.Moved) else None
    return {
        "piece": moment.piece,
        "via": scene.passed(moved.colour, moved.move) if moved else [],
        "time": time,
        "struck": not moved,
        "counted": bool(moved and is_counted(moved.move)),
        "scores": scene.steps[moment.piece] == scene.board.goal,
    }


def _line(moment: Moment, text: str) -> LogLine:
    changed = moment.event.before if isinstance(moment.event, Reseated) else moment.event
    about = changed.colour if isinstance(changed, SeatChange | Seat) else moment.player
    return {
        "colour": None if about is None else str(about),
        "text": text,
        "notable": isinstance(moment.event, _NOTABLE),
    }
