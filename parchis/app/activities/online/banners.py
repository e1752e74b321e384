"""The parts of a status banner, and the one for a latecomer, which lobby and game share."""

from parchis.app.boundary import Message, room_messages
from parchis.app.boundary.frame import Button, Question
from parchis.app.boundary.room_effects import StatusBanner
from parchis.app.text import Words
from parchis.app.text.catalogues import Argument
from parchis.net.lobby.latecomers import SeatRequest
from parchis.net.room import Room

LONG = 12.0
"""Seconds."""


def banner(text: str, *buttons: Button, grave: bool = False) -> StatusBanner:
    return {"text": text, "brief": "", "buttons": list(buttons), "grave": grave}


def in_brief(shown: StatusBanner, name: str, words: Words) -> StatusBanner:
    """With the few words that stand for it under a phone's board."""
    return shown | {"brief": words(f"brief-{name}")}


def button(label: str, message: Message) -> Button:
    return {"label": label, "message": message}


def question(words: Words, name: str, /, **values: Argument) -> Question:
    title, about, yes = (
        words(f"ask-{name}-{part}", **values) for part in ("title", "about", "yes")
    )
    return {"title": title, "about": about, "yes": yes, "no": words("ask-no")}


def hears_another_version(room: Room) -> bool:
    return bool(room.mesh.incompatible and room.now - room.mesh.incompatible[1] < LONG)


def with_vacancies(text: str, request: SeatRequest, words: Words) -> StatusBanner:
    if request.colour in request.vacancies and request.colour is not None:
        kind = "transfer" if request.vacancies[request.colour].is_persons else "join"
        cancel = button(words("cancel"), room_messages.AskForSeat())
        return banner(words(f"late-{kind}-asked"), cancel)
    buttons = []
    for colour, name, is_persons in sorted(request.vacancies.values(), key=lambda v: -v.is_persons):
        hue = words(f"setting-colour-{colour}")
        label = (
            words("late-transfer", name=name or hue)
            if is_persons
            else words("late-join", colour=hue)
        )
        buttons.append(button(label, room_messages.AskForSeat(colour=str(colour))))
    return banner(f"{words('late-declined')} {text}" if request.was_declined else text, *buttons)
