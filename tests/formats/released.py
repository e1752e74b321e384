"""What release 26fd481 stored on Ana's and Bea's devices, and the links that it made."""

import json
from pathlib import Path

from parchis.match.record.encoding import from_base64url, to_base64url

FIXTURES = Path(__file__).with_name("fixtures") / "26fd481"

ANA, BEA, LINKS, GAMES = (
    json.loads((FIXTURES / f"{name}.json").read_text("ascii"))
    for name in ("ana", "bea", "links", "games")
)
"""GAMES has what that release made of each of Ana's: its position and, online, its last head."""


def text_of(game, device=ANA):
    return device["records"][GAMES[game]["id"]]


def saved_games(device):
    """Each row of the store `games`, with its record."""
    return {row["key"]: row | {"text": device["records"][row["key"]]} for row in device["games"]}


def key_in(room):
    """A seat's public key, as notes carry it."""
    return to_base64url(b"\4" + b"".join(from_base64url(room["key"][part]) for part in "xy"))


def body_of(link):
    return LINKS[link].partition("=")[2]


def room_of(link, device):
    return json.loads(device["local"][f"room:{body_of(link)}"])
