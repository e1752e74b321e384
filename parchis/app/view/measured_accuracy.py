"""Written by `python3 -m parchis.tools.build.grades`. Do not edit.

Each level's accuracy in its median game, over 24 games at each table.
"""

MEDIANS = {
    "random": 0.00,
    "easy": 0.27,
    "medium": 0.59,
    "hard": 0.86,
}
