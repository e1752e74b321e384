"""The ways online: a new room, a room's link, a direct invitation or its reply, quick match."""

from parchis.app.boundary import Effect, effects
from parchis.app.errors import RefusalError
from parchis.app.link_reader import Link
from parchis.app.links import REPLY, ROOM
from parchis.app.saved.settings import Settings
from parchis.app.world import World
from parchis.net.wire import room_code

from . import direct_invitation
from .activity import Online
from .quick_match import Queue
from .states import Connecting, Queueing


def begin(settings: Settings, world: World, *, quick: bool) -> Online:
    if quick:
        return Online(Queueing(Queue(settings, world)), settings, world)
    return Online(Connecting(room_code.draw(world.random_bytes), hosts=True), settings, world)


def farewell(code: str, settings: Settings, world: World) -> Online:
    return Online(Connecting(code, leaves=True), settings, world)


def join(
    link: Link, current: Online | None, settings: Settings, world: World, *, pasted: bool
) -> tuple[Online | None, list[Effect]]:
    """The activity to show, if there is one, and any other effects.

    `pasted` is whether the link comes from the box for a reply.
    """
    invitation = None if link.kind == ROOM else direct_invitation.unpack(link.body)
    if invitation and link.kind == REPLY:
        if current and current.session and current.code == invitation.code:
            return None, current.session.invitations.accept(invitation)
        if pasted:
            raise RefusalError("direct-unknown")
        return None, [effects.PassOn(code=invitation.code, link=REPLY + link.body)]

    if invitation:
        direct_invitation.check_age(invitation, world)
    code = invitation.code if invitation else link.body
    if not (current and current.code == code):
        current = Online(Connecting(code), settings, world)
    return current, current.answer(invitation) if invitation else []
