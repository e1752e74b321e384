"""What a player is told of the room: why they are not in yet, or why the game is held up."""

from functools import partial

from parchis.app.boundary import Message, room_messages
from parchis.app.boundary.room_effects import StatusBanner
from parchis.app.text import Words
from parchis.net.game import Game
from parchis.net.lobby.join_status import JoinStatus
from parchis.net.room import Room

from .connectivity import Connectivity
from .lobby import name_of, names_of

# Seconds in the room.
_SETTLING = 3.0
"""What is heard before this may be about to change: a watcher's game is on its way, say."""
_LONG = 12.0

_REFUSAL_SHOWN = 12
"""Entries after which a refusal is left to the Fair dice panel."""


def banner(text: str, *buttons: tuple[str, Message], grave: bool = False) -> StatusBanner:
    """Each button is its label, and the message that it sends."""
    return {
        "text": text,
        "buttons": [{"label": label, "message": message} for label, message in buttons],
        "grave": grave,
    }


def of_lobby(room: Room, connectivity: Connectivity, words: Words) -> StatusBanner:
    status, lobby = room.join_status, room.lobby
    if room.hosting:
        return _for_host(room, connectivity, words)
    if status in (JoinStatus.SEEKING, JoinStatus.HOST_AWAY):
        return _while_seeking(room, connectivity, words)
    if status is JoinStatus.SEATED:
        return banner(words("lobby.seated"))
    if status is JoinStatus.ASKING or (status is JoinStatus.BEGUN and room.now < _SETTLING):
        return banner(words("lobby.connecting"))
    if status in (JoinStatus.FULL, JoinStatus.LOCKED) and lobby and lobby.options.watchers:
        return banner(f"{words(f'lobby.{status.name}.is')} {words('lobby.will_watch')}")
    text = f"{words(f'lobby.{status.name}.is')} {words(f'lobby.{status.name}.try')}"
    return banner(text, grave=True)


def _for_host(room: Room, connectivity: Connectivity, words: Words) -> StatusBanner:
    assert room.hosting
    if connectivity.has_no_relay:
        return banner(
            words("lobby.no_relay.host"), (words("hand.invite"), room_messages.InviteDirectly())
        )
    if connectivity.is_blocked:
        return banner(words("lobby.blocked.host"), grave=True)
    if _hears_another_version(room):
        return banner(words("lobby.incompatible.host"), grave=True)
    if room.hosting.awaits_rematch and room.hosting.is_expecting:
        return banner(words("lobby.rematch"))
    if room.hosting.awaits_rematch and len(room.seated) == 1:
        return banner(words("lobby.deserted"))
    return banner(words("lobby.alone" if len(room.seated) == 1 else "lobby.ready"))


def _hears_another_version(room: Room) -> bool:
    return bool(room.mesh.incompatible and room.now - room.mesh.incompatible[1] < _LONG)


def _while_seeking(room: Room, connectivity: Connectivity, words: Words) -> StatusBanner:
    if connectivity.is_blocked:
        return banner(words("lobby.blocked"), grave=True)
    if connectivity.has_no_relay:
        return banner(words("lobby.no_relay"), grave=True)
    if room.now < _SETTLING:
        return banner(words("lobby.connecting"))
    waiting = words("lobby.waiting")
    return banner(f"{waiting} {words('lobby.waiting.long')}" if room.now > _LONG else waiting)


def of_game(
    room: Room, game: Game, connectivity: Connectivity, words: Words
) -> StatusBanner | None:
    match, replica = game.ledger.match, game.replica
    names = partial(names_of, match.table, words)
    if match.is_over:
        return None
    if not game.is_playing:
        return banner(words("watch.paused" if game.is_paused else "watch"))
    alone = [(words("pause.alone"), room_messages.RollAlone())] if game.may_roll_alone else []
    computer = (words("pause.computer"), room_messages.PlayComputer())
    invite = (
        [(words("hand.back"), room_messages.InviteDirectly())]
        if connectivity.has_no_relay and game.missing
        else []
    )
    if diverged := [colour for colour in sorted(replica.diverged) if colour in game.ledger.members]:
        return banner(words("pause.apart", names=names(diverged)), computer, grave=True)
    if replica.refusals and replica.length - replica.refusals[-1].length < _REFUSAL_SHOWN:
        culprit, _, breach = replica.refusals[-1]
        text = words("refused", name=names([culprit]), why=words(f"breach.{breach.name}"))
        return banner(text, *([computer] if game.is_paused else []), grave=True)
    if game.is_paused:
        late = game.missing or game.awaited
        text = words("pause", names=names(late)) if late else words("pause.stuck")
        if _hears_another_version(room):
            text += " " + words("pause.incompatible")
        if alone:
            text += " " + words("pause.alone.about")
        return banner(text, computer, *alone, *invite)
    if game.awaited:
        return banner(words("pause.share", names=names(game.awaited)), *alone, *invite)
    if game.missing:
        return banner(words("missing", names=names(game.missing)), *invite)
    return None


def of_rematch(room: Room, words: Words) -> str:
    """Who has asked for one."""
    present = room.mesh.present(room.now)
    keen = [
        name_of(seat, words)
        for seat in (room.current_lobby.table.people if room.current_lobby else ())
        if seat.key in present and (present[seat.key].commitment or present[seat.key].lobby)
    ]
    return words("rematch.wanted", names=words.listed(keen)) if keen else ""
