"""Written by `python3 -m parchis.tools.build.grades`. Do not edit.

Each level's accuracy in its median game, over 4 games at each table.
"""

MEDIANS = {
    "random": 0.00,
    "easy": 0.28,
    "medium": 0.63,
    "hard": 0.85,
}
