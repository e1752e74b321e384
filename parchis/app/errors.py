"""The app's own error."""


class RefusalError(Exception):
    """What the player asked for cannot be done. The message is the key of the phrase to show."""
