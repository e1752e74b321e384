"""Training Expert's networks, and checking their numbers."""
