"""Times a game by the effects that the page is given, with none of the page's own overheads."""

from dataclasses import dataclass
from math import inf

from parchis.tools.build.lengths import TO_ROLL
from tests.app.page import Page


def length(effects):
    """The milliseconds of animation and waiting in some effects."""
    shown = (e for e in effects if e["do"] == "animate")
    waits = (e["after"] for e in effects if e["do"] == "set_timer" and not e["countdown"])
    return sum(waits) + sum(
        e["tumble"] + e["pause"] + (e["travel"]["time"] if e["travel"] else 0) for e in shown
    )


@dataclass
class Timing:
    rolls: int = 0
    watching: float = 0
    """Milliseconds in which the player has nothing to do."""
    first_choice: float = inf
    """Milliseconds from the start, with the player's own taps on Roll. It may never come."""
    rolls_before_choice: int = 0


def time_default_game(seed, *, whole=True):
    """A first visit's game, to its end or only to the first choice. The player likes to capture."""
    page, timing, taps = Page(seed), Timing(), 0
    page.send("start", pass_and_play=False)
    while True:
        timing.watching += length(page.effects)
        timing.rolls += sum(map(is_a_roll, page.effects))
        frame = page.frame
        if frame.get("tappable") and timing.first_choice == inf:
            timing.first_choice = timing.watching + taps * TO_ROLL
            timing.rolls_before_choice = timing.rolls
        if "results" in page.last or (frame.get("tappable") and not whole):
            return timing
        taps += bool(frame.get("toRoll"))
        if frame.get("tappable"):
            choice = max(frame["choices"], key=lambda each: each["captures"])
            page.act("move", step=choice["step"], count=choice["count"])
        else:
            page.step()


def is_a_roll(effect):
    """The roll-off is no player's."""
    return bool(effect.get("tumble") and effect["frame"]["player"])
