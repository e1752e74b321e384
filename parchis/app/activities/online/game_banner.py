"""What a player is told during a game: why it is held up, and who asks for a seat."""

from collections.abc import Iterable
from math import ceil

from parchis.app.boundary import room_messages
from parchis.app.boundary.frame import Button
from parchis.app.boundary.room_effects import StatusBanner
from parchis.app.text import Group, Words
from parchis.engine.board import Colour
from parchis.match.log import Change, SeatChange
from parchis.net.game import Game
from parchis.net.room import Room

from .banners import banner, button, hears_another_version, in_brief, question, with_vacancies
from .connectivity import Connectivity
from .names import name_of, names_of

_REFUSAL_SHOWN = 12
"""Entries after which a refusal is left to the Fair dice panel."""
_COUNTDOWN_STEP = 10
"""Seconds. A screen reader reads out every change."""


def of_game(
    room: Room, game: Game, connectivity: Connectivity, words: Words
) -> StatusBanner | None:
    if game.ledger.match.is_over:
        return None
    if room.has_moved_on:
        return in_brief(banner(words("pause-catching-up")), "catching_up", words)
    if game.replica.has_split:
        buttons = [_go_on_alone(words)] if game.is_playing and game.waits.is_paused else []
        return in_brief(banner(words("pause-split"), *buttons, grave=True), "split", words)
    if not game.is_playing:
        watching = "watch-paused" if game.waits.is_paused else "watch"
        text = words("late-displaced" if game.is_displaced else watching)
        offer = "asked" if room.request.colour in room.request.vacancies else "vacancy"
        brief = offer if room.request.vacancies else "watch"
        return in_brief(with_vacancies(text, room.request, words), brief, words)
    if game.leaving:
        return in_brief(banner(words("pause-left")), "left", words)
    if room.latecomers and (requests := room.latecomers.unanswered):
        return in_brief(_of_request(game, requests[0], words), "request", words)
    shown = _of_fault(game, words) or _of_wait(room, game, words)
    if shown and game.waits.missing and (room.direct or connectivity.has_no_relay):
        if room.direct:
            shown["text"] += " " + _who_invites(game, words)
        shown["buttons"].insert(0, button(words("direct-back"), room_messages.InviteDirectly()))
    return shown


def _names(game: Game, words: Words, devices: Iterable[Colour]) -> Group:
    seats = (seat for device in devices for seat in game.ledger.seats_of(device) or [device])
    return names_of(game.ledger.match.seated, words, seats)


def _go_on_alone(words: Words) -> Button:
    alone = button(words("pause-computer"), room_messages.PlayComputer())
    return alone | {"question": question(words, "alone")}


def _of_request(game: Game, request: SeatChange, words: Words) -> StatusBanner:
    if request.change is Change.JOIN:
        name, hue = request.name or words("late-someone"), words(f"setting-colour-{request.colour}")
        text = words("late-join-request", name=name, colour=hue)
    else:
        text = words("late-transfer-request", **_names(game, words, [request.colour]))
    return banner(
        text,
        button(words("late-agree"), room_messages.AnswerLatecomer(key=request.key, agrees=True)),
        button(words("late-decline"), room_messages.AnswerLatecomer(key=request.key, agrees=False)),
    )


def _of_fault(game: Game, words: Words) -> StatusBanner | None:
    replica = game.replica
    if diverged := [colour for colour in sorted(replica.diverged) if colour in game.ledger.members]:
        text = words("pause-apart", **_names(game, words, diverged))
        return in_brief(banner(text, _go_on_alone(words), grave=True), "split", words)
    if replica.refusals and replica.length - replica.refusals[-1].length < _REFUSAL_SHOWN:
        culprit, _, breach = replica.refusals[-1]
        text = words("refused", breach=breach.name.lower(), **_names(game, words, [culprit]))
        buttons = [_go_on_alone(words)] if game.waits.is_paused else []
        return in_brief(banner(text, *buttons, grave=True), "refused", words)
    return None


def _of_wait(room: Room, game: Game, words: Words) -> StatusBanner | None:
    waits = game.waits
    if waits.is_paused:
        return in_brief(
            banner(_why_paused(room, game, words), _go_on_alone(words)), "paused", words
        )
    if waits.hold_left is not None and (held := [c for c in waits.held_for if c != game.me]):
        seconds = ceil(waits.hold_left / _COUNTDOWN_STEP) * _COUNTDOWN_STEP
        return _waiting(words("held", n=seconds, **_names(game, words, held)), words)
    if out := [c for c in waits.stepped_away if c != game.me and c not in game.ledger.away]:
        return in_brief(
            banner(words("banner-stepped-away", **_names(game, words, out))), "away", words
        )
    if waits.awaited:
        return _waiting(words("pause-share", **_names(game, words, waits.awaited)), words)
    # Once the computer stands in for someone who stepped away, the mark on the seat says enough.
    unmarked = [colour for colour in waits.missing if colour not in waits.stepped_away]
    if missing := waits.missing if room.direct else unmarked:
        text = words("missing", **_names(game, words, missing))
        return in_brief(banner(text), "missing", words)
    return None


def _waiting(text: str, words: Words) -> StatusBanner:
    return in_brief(banner(text), "waiting", words)


def _why_paused(room: Room, game: Game, words: Words) -> str:
    waits = game.waits
    if departed := [colour for colour in game.departed if colour != game.me]:
        return words("pause-departed", **_names(game, words, departed))
    late = waits.missing or waits.awaited or waits.held_for
    key = "pause-stepped-away" if set(late) <= set(waits.stepped_away) else "pause"
    text = words(key, **_names(game, words, late)) if late else words("pause-stuck")
    if hears_another_version(room):
        return f"{text} {words('pause-incompatible')}"
    return text if room.direct and waits.missing else f"{text} {words('pause-resumes')}"


def _who_invites(game: Game, words: Words) -> str:
    """Both ends have to name the same player, without hearing each other."""
    ledger = game.ledger
    sender = min(ledger.members, key=lambda colour: colour in ledger.away)
    if sender == game.me:
        return words("direct-send")
    return words("direct-ask", **names_of(ledger.match.seated, words, [sender]))


def of_rematch(room: Room, words: Words) -> str:
    """Who has asked for one."""
    if room.has_moved_on:
        return words("rematch-begun")
    present = room.mesh.present(room.now)
    keen = [
        name_of(seat, words)
        for seat in (room.table.people if room.table else ())
        if seat.key in present and present[seat.key].commitment
    ]
    return words("rematch-wanted", **words.group(keen)) if keen else ""
