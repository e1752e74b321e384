"""What the app asks the page to do. The page carries effects out one after another."""

from typing import Any

Json = dict[str, Any]


def effect(do: str, **details: object) -> Json:
    return {"do": do, **details}


def notice(text: str, *, brief: bool = False) -> Json:
    return effect("notice", text=text, brief=brief)


def wake(after_ms: float, message: Json, *, countdown: int = 0, steady: bool = False) -> Json:
    """Have a message sent back after a wait. The turn timer shows its last `countdown` seconds.

    The wait stands still behind a dialog and in a hidden tab, unless it is `steady`.
    """
    after = round(after_ms)
    return effect("wake", after=after, message=message, countdown=countdown, steady=steady)


def button(label: str, kind: str, **details: object) -> Json:
    """A button that sends a message back."""
    return {"label": label, "message": {"type": kind, **details}}


def again(message: Json) -> Json:
    """Have a message sent back as soon as any others have had their turn."""
    return effect("again", message=message)
