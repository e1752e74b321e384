"""The computer players. Each sees the position and nothing else, least of all the dice to come."""
