"""The puzzle of the day. It goes by the date alone, so it is the same for everyone."""

from datetime import date

from .daily_puzzles import PUZZLES

FIRST_DAY = date(2026, 12, 28)


def puzzle_of(day: str) -> str:
    """For a date such as 2027-01-06. After the last puzzle, the first comes again."""
    puzzles = PUZZLES.splitlines()
    return puzzles[(date.fromisoformat(day) - FIRST_DAY).days % len(puzzles)]
