"""What release 26fd481 stored on Ana's and Bea's devices, and the links that it made."""

import json
from pathlib import Path

FIXTURES = Path(__file__).with_name("fixtures") / "26fd481"

ANA, BEA, LINKS, GAMES = (
    json.loads((FIXTURES / f"{name}.json").read_text("ascii"))
    for name in ("ana", "bea", "links", "games")
)
"""GAMES has what that release made of each of Ana's: its position and, online, its last head."""


def text_of(game, device=ANA):
    return device["records"][GAMES[game]["id"]]


def listed(game, device=ANA):
    """A game's row in the store `games`."""
    return next(row for row in device["games"] if row["key"] == GAMES[game]["id"])


def body_of(link):
    return LINKS[link].partition("=")[2]


def room_of(link, device):
    return json.loads(device["local"][f"room:{body_of(link)}"])
