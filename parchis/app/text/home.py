"""The first screen, and choosing who plays."""

PHRASES: dict[str, tuple[str, str]] = {}
