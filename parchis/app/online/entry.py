"""The ways online: a new room, a code or a link, and quick match."""

from parchis.net import code as codes

from ..effects import Json, effect, notice
from ..links import INVITATION, REPLY
from ..settings import Settings
from ..world import World
from . import by_hand
from .activity import Online
from .by_hand import HandError
from .quick import Queue


def enter(
    message: Json, current: Online | None, settings: Settings, world: World
) -> tuple[Online | None, list[Json]]:
    """The activity to show, if there is one, and any other effects."""
    if message["type"] == "invite":
        return Online(settings, world), []
    if message["type"] == "quick":
        return Online(settings, world, queue=Queue(settings, world)), []
    try:
        return _join(message, current, settings, world)
    except HandError as error:
        problem = str(error)
    except codes.CodeError as error:
        problem = f"code.{error.slip.name}"
    address = [current.address] if current else []
    return None, [*address, notice(settings.words(problem))]


def _join(
    message: Json, current: Online | None, settings: Settings, world: World
) -> tuple[Online | None, list[Json]]:
    text = message["link"]
    if reply := by_hand.find(REPLY, text):
        if current and current.code == reply.code:
            return None, [current.address, *current.by_hand.accept(reply)]
        if message.get("pasted"):
            raise HandError("hand.unknown")
        return None, [effect("pass_on", code=reply.code, link=text)]
    if message.get("pasted"):
        raise HandError("hand.not_a_reply")

    invitation = by_hand.find(INVITATION, text)
    if invitation:
        by_hand.check_age(invitation, world)
    code = invitation.code if invitation else codes.parse(text)
    online = current if current and current.code == code else Online(settings, world, code)
    return online, online.reply_to(invitation) if invitation else []
