"""Everything on screen that is about the room, in each state."""

from parchis.app.boundary import room_effects, room_messages
from parchis.app.saved.settings import Settings

from . import lobby, status_banner
from .connectivity import Connectivity
from .states import Gathering, InGame, InLobby, Queueing, State
from .status_banner import banner


def view(state: State, connectivity: Connectivity, settings: Settings) -> room_effects.Room:
    words = settings.words
    shown = room_effects.Room(
        banner=None, lobby=None, chat=None, invitation=None, rematch="", bound=False
    )
    match state:
        case Queueing(queue) | Gathering(queue):
            shown.banner = queue.banner(connectivity, words)
        case InLobby(session):
            shown.banner = status_banner.of_lobby(session.room, connectivity, words)
            shown.lobby = lobby.view(session.room, session.code, settings)
        case InGame(session, game):
            shown.banner = status_banner.of_game(session.room, game, connectivity, words)
            shown.rematch = status_banner.of_rematch(session.room, words)
            shown.bound = game.is_playing
        case _:
            shown.banner = banner(words("lobby.connecting"))
    if isinstance(state, InLobby | InGame):
        shown.chat, shown.invitation = state.session.chat.view(), state.session.invitations.view()
        if state.session.invitations.is_replying:
            show = words("hand.show"), room_messages.ShowInvitation(open=True)
            shown.banner = banner(words("hand.waiting"), show)
    return shown
