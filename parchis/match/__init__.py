"""One game between named players: its seats, its log of actions, and its record."""
