"""The end of a game, and the tables of wins."""

PHRASES: dict[str, tuple[str, str]] = {}
"""Python says these."""

LABELS: dict[str, tuple[str, str]] = {}
"""The page shows these by itself."""
