"""The ways online: a new room, a room's link, a direct invitation or its reply, quick match."""

from parchis.app.effects import Json, RefusalError, effect
from parchis.app.link_reader import Link
from parchis.app.links import REPLY, ROOM
from parchis.app.saved.settings import Settings
from parchis.app.world import World

from . import direct_invitation
from .activity import Online
from .quick_match import Queue


def begin(settings: Settings, world: World, *, quick: bool) -> Online:
    return Online(settings, world, queue=Queue(settings, world) if quick else None)


def join(
    link: Link, current: Online | None, settings: Settings, world: World, *, pasted: bool
) -> tuple[Online | None, list[Json]]:
    """The activity to show, if there is one, and any other effects.

    `pasted` is whether the link comes from the box for a reply.
    """
    invitation = None if link.kind == ROOM else direct_invitation.unpack(link.body)
    if invitation and link.kind == REPLY:
        if current and current.code == invitation.code:
            return None, current.by_hand.accept(invitation)
        if pasted:
            raise RefusalError("hand.unknown")
        return None, [effect("pass_on", code=invitation.code, link=REPLY + link.body)]

    if invitation:
        direct_invitation.check_age(invitation, world)
    code = invitation.code if invitation else link.body
    online = current if current and current.code == code else Online(settings, world, code)
    return online, online.reply_to(invitation) if invitation else []
