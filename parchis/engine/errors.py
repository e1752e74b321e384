"""What the engine raises when it is given something it cannot accept."""


class InputError(ValueError):
    """Malformed rules, an impossible position or an illegal action. The message names the cause."""


def shown(value: object) -> str:
    """Quote outside input in an error message, cut short so that the message stays readable."""
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"
