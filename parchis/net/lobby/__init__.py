"""Before a game: finding the players, electing a host, seating them, and chat."""
