"""What the app asks the page to do. The page carries effects out one after another."""

from typing import Any

Json = dict[str, Any]


def effect(do: str, **details: object) -> Json:
    return {"do": do, **details}


def notice(text: str) -> Json:
    return effect("notice", text=text)


def wake(after_ms: float, message: Json, *, countdown: bool = False) -> Json:
    """Have a message sent back after a wait, which `countdown` shows as the turn timer."""
    return effect("wake", after=round(after_ms), message=message, countdown=countdown)
