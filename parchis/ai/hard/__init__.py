"""Hard: `classic` plays the games of the first release, and `planner` all the others."""
