"""What can be on screen: a game, a replay, a review, the tutorial, a room."""
