"""Inviting with no relay: an invitation goes one way by any means, and a reply comes back."""

from parchis.app.effects import Json, RefusalError, effect, notice
from parchis.app.links import INVITATION, REPLY
from parchis.app.text import Words
from parchis.app.world import World
from parchis.engine.errors import InputError
from parchis.net.wire import invitation as invitations
from parchis.net.wire.invitation import LIFE, Invitation
from parchis.net.wire.packets import IncompatibleError

_CLOCK_ERROR = 3600
"""Only the inviter's own clock can tell that an invitation has just expired."""


def unpack(packed: str) -> Invitation:
    """The invitation or the reply in a link."""
    try:
        return invitations.unpack(packed)
    except IncompatibleError:
        raise RefusalError("hand.incompatible") from None
    except InputError:
        raise RefusalError("hand.cut_off") from None


def check_age(invitation: Invitation, world: World) -> None:
    if world.clock() - invitation.made > LIFE + _CLOCK_ERROR:
        raise RefusalError("hand.expired")


class ByHand:
    def __init__(self, code: str, world: World) -> None:
        self._code = code
        self._world = world
        self._made: dict[str, int] = {}
        """When each of this device's invitations was made, by its id."""
        self._used: set[str] = set()
        self._answering: Invitation | None = None
        self._answered_at = 0.0
        self._id = self._fragment = self._status = ""
        self.is_open = False

    @property
    def is_replying(self) -> bool:
        return self._answering is not None

    def invite(self) -> list[Json]:
        self._id = self._world.random_bytes(4).hex()
        self._made[self._id] = int(self._world.clock())
        self._answering, self._fragment, self._status, self.is_open = None, "", "", True
        return [effect("offer", id=self._id)]

    def answer(self, invitation: Invitation) -> list[Json]:
        if invitation.id in self._made:
            raise RefusalError("hand.own")
        self._answering, self._answered_at = invitation, self._world.clock()
        self._id, self._fragment, self._status, self.is_open = invitation.id, "", "", True
        return [_shake("answer", invitation)]

    def accept(self, reply: Invitation) -> list[Json]:
        if reply.id in self._used:
            raise RefusalError("hand.used")
        if reply.id not in self._made:
            raise RefusalError("hand.unknown")
        if self._world.clock() - self._made[reply.id] > LIFE:
            raise RefusalError("hand.expired.reply")
        self._used.add(reply.id)
        self._status = "hand.connecting"
        return [_shake("accept", reply)]

    def handle(self, message: Json, words: Words) -> list[Json]:
        match message:
            case {"described": id, "sdp": sdp} if id == self._id:
                self._describe(sdp)
            case {"linked": id} if id == self._id:
                self.end()
            case {"failed": id} if id in self._used:
                self._status = "hand.failed"
                return [] if self.is_open else [notice(words("hand.failed"))]
            case {"open": bool(is_open)}:
                self.is_open = is_open
        return []

    def end(self) -> None:
        self._answering, self.is_open = None, False

    def view(self, words: Words) -> Json | None:
        if not self.is_open:
            return None
        kind, status = "reply" if self._answering else "invitation", self._status
        if self._answering and self._world.clock() - self._answered_at > LIFE:
            status = "hand.unanswered"
        return {
            "title": words(f"hand.{kind}"),
            "about": words(f"hand.{kind}.about"),
            "label": words(f"hand.{kind}.link"),
            "text": words(f"hand.{kind}.message"),
            "fragment": self._fragment,
            "status": words(status) if status else "",
            "inviting": not self._answering,
        }

    def _describe(self, sdp: str) -> None:
        made = self._answering.made if self._answering else self._made[self._id]
        try:
            packed = invitations.pack(invitations.describe(self._code, self._id, made, sdp))
        except InputError:
            self._status = "hand.no_network"
        else:
            self._fragment = (REPLY if self._answering else INVITATION) + packed


def _shake(do: str, other: Invitation) -> Json:
    sdp = other.description(is_reply=do == "accept")
    return effect(do, id=other.id, sdp=sdp, candidates=other.candidates, life=LIFE)
