"""What a player has missed at instant speed, where nothing stays on screen long enough to read."""

from parchis.app.saved.settings import Settings
from parchis.engine import events
from parchis.match.log import Play, Roll
from parchis.match.match import Match, Placed, TimedOut

from .narration import Narrator
from .timeline import Timeline

_NEWS = (events.Captured, events.ThirdRepeat, events.CrownEarned, Placed, TimedOut)


def recap(match: Match, timeline: Timeline, narrator: Narrator, settings: Settings) -> list[str]:
    """The news since the last tap, and why the latest roll on this device was lost, if it was."""
    lines: list[str] = []
    lost = None
    for moment in timeline.moments[
        timeline.ends[_last_tap(match, timeline.told, narrator, settings)] :
    ]:
        event = moment.event
        if isinstance(event, _NEWS) and moment.line:
            lines.append(moment.line)
        elif isinstance(event, events.Rolled | events.CountsLost) and event.player in narrator.here:
            lost = None if isinstance(event, events.Rolled) else (len(lines), event)
    if lost:
        lines.insert(lost[0], narrator.unplayed(lost[1]))
    return lines


def _last_tap(match: Match, told: int, narrator: Narrator, settings: Settings) -> int:
    """The index of the latest entry that a person on this device made by hand."""
    for index in reversed(range(told)):
        entry, state = match.log[index], match.states[index]
        if not isinstance(entry, Roll | Play) or entry.timed_out or state.turn not in narrator.here:
            continue
        if isinstance(entry, Roll):
            is_automatic = settings.auto_roll
        else:
            is_automatic = settings.forced_moves and len(state.legal) == 1
        if not is_automatic:
            return index
    return 0
