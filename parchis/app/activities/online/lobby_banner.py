"""What a player is told in a lobby: why they are not in yet, or whom the game is waiting for."""

from parchis.app.boundary import messages, room_messages
from parchis.app.boundary.room_effects import StatusBanner
from parchis.app.text import Words
from parchis.app.view import length
from parchis.net.lobby import seating
from parchis.net.lobby.hosting import Hosting
from parchis.net.lobby.join_status import JoinStatus
from parchis.net.room import Room
from parchis.net.wire.packets import Lobby

from .banners import LONG, banner, button, hears_another_version, with_vacancies
from .connectivity import Connectivity
from .names import names_of

_SETTLING = 3.0
"""Seconds in the room. What is heard before this may be about to change."""


def of_lobby(room: Room, connectivity: Connectivity, words: Words) -> StatusBanner:
    status, lobby = room.join_status, room.lobby
    if room.hosting:
        return _for_host(room, room.hosting, connectivity, words)
    if status in (JoinStatus.SEEKING, JoinStatus.HOST_AWAY):
        return _while_seeking(room, connectivity, words)
    if status is JoinStatus.SEATED:
        return banner((lobby and _awaited(lobby, words)) or words("lobby-seated"))
    if status in (JoinStatus.ASKING, JoinStatus.FULL) and room.spectating:
        ask = button(words("lobby-ask-to-play"), room_messages.AskToPlay())
        return banner(words("lobby-spectating"), ask)
    if status is JoinStatus.BEGUN and room.request.vacancies:
        return with_vacancies(words("late-offer"), room.request, words)
    if status is JoinStatus.ASKING or (status is JoinStatus.BEGUN and _is_about_to_enter(room)):
        return banner(words("lobby-connecting"))
    if status in (JoinStatus.FULL, JoinStatus.LOCKED) and lobby and lobby.options.watchers:
        return banner(f"{words(f'lobby-{status.name}-is')} {words('lobby-will-watch')}")
    text = f"{words(f'lobby-{status.name}-is')} {words(f'lobby-{status.name}-try')}"
    return banner(text, grave=True)


def _is_about_to_enter(room: Room) -> bool:
    told = (status.admissions for status in room.mesh.present(room.now).values())
    return room.now < _SETTLING or any(each and room.key in each.admitted for each in told)


def _awaited(lobby: Lobby, words: Words) -> str:
    colours = [seat.colour for seat in seating.awaited(lobby.table)]
    return words("lobby-rematch", **names_of(lobby.table, words, colours)) if colours else ""


def _for_host(
    room: Room, hosting: Hosting, connectivity: Connectivity, words: Words
) -> StatusBanner:
    is_alone = len(room.seated) == 1
    if awaited := _awaited(hosting.lobby, words):
        return banner(awaited)
    if is_alone and hosting.lobby.options.strangers:
        find = button(words("lobby-find-rival"), messages.QuickMatch())
        return banner(words("lobby-deserted-strangers"), find)
    if connectivity.has_no_relay:
        invite = button(words("direct-invite"), room_messages.InviteDirectly())
        return banner(words("lobby-no-relay-host"), invite)
    if hears_another_version(room):
        return banner(words("lobby-incompatible-host"), grave=True)
    if is_alone and hosting.is_rematch:
        return banner(words("lobby-deserted"))
    if is_alone:
        return banner(words("lobby-alone"))
    # A table can grow long by itself, and a phone has the rules out of sight.
    table = hosting.lobby.table
    _, *advice = length.notes(table.rules, len(table.seats), words)
    return banner(" ".join([words("lobby-ready"), *advice]))


def _while_seeking(room: Room, connectivity: Connectivity, words: Words) -> StatusBanner:
    if connectivity.has_no_relay:
        return banner(words("lobby-no-relay"), grave=True)
    if room.now < _SETTLING or room.outbox.fallback.is_connecting:
        return banner(words("lobby-connecting"))
    waiting = words("lobby-waiting")
    return banner(f"{waiting} {words('lobby-waiting-long')}" if room.now > LONG else waiting)
