"""The game as players meet it. It takes messages from the page and returns effects, with no I/O."""
