"""Puzzles: the day's, those from a player's own mistakes, and playing them on the board."""
