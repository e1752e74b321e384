"""Inviting with no relay: an invitation goes one way by any means, and a reply comes back."""

from parchis.app.boundary import Effect, effects, room_effects
from parchis.app.errors import RefusalError
from parchis.app.links import INVITATION, REPLY
from parchis.app.text import Words
from parchis.app.world import World
from parchis.engine.errors import InputError
from parchis.net.compatibility import IncompatibleError
from parchis.net.wire import invitation as invitations
from parchis.net.wire.invitation import LIFE, Invitation

_CLOCK_ERROR = 3600
"""Only the inviter's own clock can tell that an invitation has just expired."""


def unpack(packed: str) -> Invitation:
    """The invitation or the reply in a link."""
    try:
        return invitations.unpack(packed)
    except IncompatibleError:
        raise RefusalError("direct-incompatible") from None
    except InputError:
        raise RefusalError("direct-cut-off") from None


def check_age(invitation: Invitation, world: World) -> None:
    if world.clock() - invitation.made > LIFE + _CLOCK_ERROR:
        raise RefusalError("direct-expired")


class DirectInvitations:
    def __init__(self, code: str, world: World, words: Words) -> None:
        self.words = words
        self._code = code
        self._world = world
        self._made: dict[str, int] = {}
        """When each of this device's invitations was made, by its id."""
        self._used: set[str] = set()
        self._answering: Invitation | None = None
        self._answered_at = 0.0
        self._id = self._fragment = self._status = ""
        self._is_open = False
        self.has_connected = False

    @property
    def is_replying(self) -> bool:
        return self._answering is not None

    def invite(self) -> list[Effect]:
        self._id = self._world.random_bytes(4).hex()
        self._made[self._id] = int(self._world.clock())
        self._answering, self._fragment, self._status, self._is_open = None, "", "", True
        return [room_effects.Offer(id=self._id)]

    def answer(self, invitation: Invitation) -> list[Effect]:
        if invitation.id in self._made:
            raise RefusalError("direct-own")
        self._answering, self._answered_at = invitation, self._world.clock()
        self._id, self._fragment, self._status, self._is_open = invitation.id, "", "", True
        return [room_effects.Answer(invitation=_remote_end(invitation, is_reply=False))]

    def accept(self, reply: Invitation) -> list[Effect]:
        if reply.id in self._used:
            raise RefusalError("direct-used")
        if reply.id not in self._made:
            raise RefusalError("direct-unknown")
        if self._world.clock() - self._made[reply.id] > LIFE:
            raise RefusalError("direct-expired-reply")
        self._used.add(reply.id)
        self._status = "direct-connecting"
        return [room_effects.Accept(reply=_remote_end(reply, is_reply=True))]

    def described(self, id: str, sdp: str) -> None:
        if id != self._id:
            return
        made = self._answering.made if self._answering else self._made[id]
        try:
            packed = invitations.pack(invitations.describe(self._code, id, made, sdp))
        except InputError:
            self._status = "direct-no-network"
        else:
            self._fragment = (REPLY if self._answering else INVITATION) + packed

    def connected(self, id: str) -> None:
        self.has_connected = True
        if id == self._id:
            self.end()

    def failed(self, id: str) -> list[Effect]:
        if id not in self._used:
            return []
        self._status = "direct-failed"
        return [] if self._is_open else [effects.Notice(text=self.words("direct-failed"))]

    def show(self, is_open: bool) -> None:
        self._is_open = is_open

    def end(self) -> None:
        self._answering, self._is_open = None, False

    def view(self) -> room_effects.DirectInvitation | None:
        if not self._is_open:
            return None
        words = self.words
        kind, status = "reply" if self._answering else "invitation", self._status
        if self._answering and self._world.clock() - self._answered_at > LIFE:
            status = "direct-unanswered"
        return {
            "title": words(f"direct-{kind}"),
            "about": words(f"direct-{kind}-about"),
            "label": words(f"direct-{kind}-link"),
            "text": words(f"direct-{kind}-message"),
            "fragment": self._fragment,
            "status": words(status) if status else "",
            "inviting": not self._answering,
        }


def _remote_end(other: Invitation, *, is_reply: bool) -> room_effects.RemoteEnd:
    sdp = other.description(is_reply=is_reply)
    return {"id": other.id, "sdp": sdp, "candidates": other.candidates, "life": LIFE}
