"""Playing on from a position of a replay, as a new game on this device."""

from parchis.ai.levels import LEVELS
from parchis.app.boundary import Effect, effects, messages
from parchis.app.context import Context
from parchis.app.saved.settings import DEFAULT_LEVEL, PERSON
from parchis.app.view.narration import Narrator
from parchis.engine.board import Colour
from parchis.engine.errors import InputError, shown
from parchis.match.fork import copying
from parchis.match.table import Seat

from . import opening
from .local_game import LocalGame
from .replay import Replay

_PLAYERS = (PERSON, *LEVELS)


def offer(app: Context) -> list[Effect]:
    """Stop the replay, and ask who is to play each seat."""
    replay = app.activities.current
    if not (isinstance(replay, Replay) and replay.can_play_on):
        return []
    table, words = replay.match.seated, app.words
    narrator, people = Narrator(table, words), _people(app, replay)
    notes = {"about": True, "uncounted": replay.step, "room": app.activities.room}
    question = effects.ChooseSeats(
        step=replay.step,
        about=" ".join(words(f"play-on-{key}") for key, holds in notes.items() if holds),
        seats=[
            {
                "colour": str(seat.colour),
                "name": narrator.name(seat.colour),
                "player": PERSON if seat.colour in people else seat.level or DEFAULT_LEVEL,
            }
            for seat in table.seats
        ],
        players={player: words(f"setting-seat-{player}") for player in _PLAYERS},
    )
    return [*replay.seek(replay.step), question]


def _people(app: Context, replay: Replay) -> list[Colour]:
    """Those who played on this device. In another's game it is one seat, if possible on turn."""
    game, seated = app.activities.behind, replay.match.seated
    if here := list(game.here if game and game.match is replay.match else replay.played_here):
        return here
    colours = [seat.colour for seat in seated.people or seated.seats]
    state = replay.position
    racing = [colour for colour in colours if colour not in state.places]
    assert state.turn is not None
    return [state.turn] if state.turn in racing or not racing else racing[:1]


def begin(app: Context, message: messages.PlayOn) -> opening.Loading:
    replay, room = app.activities.current, app.activities.room
    if not (isinstance(replay, Replay) and replay.can_play_on and replay.step == message.step):
        return []
    original = replay.match
    seats = [_seat(seat, message.players.get(str(seat.colour))) for seat in original.seated.seats]
    if seats[0].level:
        seats.sort(key=lambda seat: seat.level is not None)  # The board faces the first.
    id, now = app.world.new_id(), app.world.timestamp()
    match = yield from copying(original, message.step, seats, id, now, opening.READING)
    game = LocalGame(match, match.id, app.settings, app.world)
    yield from opening.prepare(game)
    # A seat in a game that goes on is kept, as it is when any other game is opened.
    farewell = room.leave() if room and room.match is original and original.is_over else []
    return [game.save(), *app.activities.open(game), *farewell]


def _seat(seat: Seat, player: str | None) -> Seat:
    if player not in _PLAYERS:
        raise InputError(f"{seat.colour} cannot be played by {shown(player)}")
    return Seat(seat.colour, seat.name, None if player == PERSON else player)
