"""Everything on screen that is about the room, in each state."""

from parchis.app.boundary import room_effects, room_messages
from parchis.app.saved.settings import Settings

from . import game_banner, lobby, lobby_banner, seat_marks
from .banners import banner, button, in_brief
from .connectivity import Connectivity
from .states import Gathering, InGame, InLobby, Queueing, State


def view(state: State, connectivity: Connectivity, settings: Settings) -> room_effects.Room:
    words = settings.words
    shown = room_effects.Room(
        banner=None,
        lobby=None,
        queue=None,
        chat=None,
        invitation=None,
        marks={},
        rematch="",
        bound="",
    )
    match state:
        case Queueing(queue) | Gathering(queue):
            shown.banner = queue.banner(connectivity, words)
            shown.queue = queue.seating(words)
        case InLobby(session):
            shown.banner = lobby_banner.of_lobby(session.room, connectivity, words)
            shown.lobby = lobby.view(session.room, session.code, settings)
            shown.bound = "room" if session.room.hosts_friends else ""
        case InGame(session, game):
            shown.banner = game_banner.of_game(session.room, game, connectivity, words)
            shown.rematch = game_banner.of_rematch(session.room, words)
            shown.marks = seat_marks.of_game(session.room, game, words)
            shown.bound = "seat" if game.is_playing else ""
        case _:
            shown.banner = banner(words("lobby-connecting"))
    if isinstance(state, InLobby | InGame):
        shown.chat, shown.invitation = state.session.chat.view(), state.session.invitations.view()
        if state.session.invitations.is_replying:
            show = button(words("direct-show"), room_messages.ShowInvitation(open=True))
            shown.banner = in_brief(banner(words("direct-waiting"), show), "asked", words)
    return shown
