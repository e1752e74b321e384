"""The part of the game that knows it is in a browser."""
