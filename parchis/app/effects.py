"""What the app asks the page to do. The page carries effects out one after another."""

from typing import Any

Json = dict[str, Any]


class RefusalError(Exception):
    """What the player asked for cannot be done. The message is the key of the phrase to show."""


def effect(do: str, **details: object) -> Json:
    return {"do": do, **details}


def notice(text: str, *, brief: bool = False) -> Json:
    return effect("notice", text=text, brief=brief)


def wake(after_ms: float, message: Json, *, steady: bool = False) -> Json:
    """Have a message sent back after a wait.

    The wait stands still behind a dialog and in a hidden tab, unless it is `steady`.
    """
    return effect("wake", after=round(after_ms), message=message, countdown=0, steady=steady)


def turn_timer(seconds: int, at: str, turn: str, *, shown: int, steady: bool = False) -> Json:
    """A wait that shows its last seconds. The page keeps the time left by `turn`, over a reload."""
    alarm = wake(seconds * 1000, {"type": "timeout", "at": at}, steady=steady)
    return alarm | {"countdown": shown, "turn": turn}


def bookmark(**place: object) -> Json:
    """Have a place sent back in a `return` message, if the page is reloaded."""
    return effect("bookmark", place=place)


def button(label: str, kind: str, **details: object) -> Json:
    """A button that sends a message back."""
    return {"label": label, "message": {"type": kind, **details}}


def again(message: Json) -> Json:
    """Have a message sent back as soon as any others have had their turn."""
    return effect("again", message=message)
