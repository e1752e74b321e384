from dataclasses import replace

import pytest

from parchis.engine.board import BOARDS
from parchis.net.room import Room
from tests.app.online.bridge import Internet


@pytest.fixture
def internet():
    return Internet()


@pytest.fixture
def short_games(monkeypatch):
    """Every game begins with each player's last piece a few rolls from the goal."""
    start = Room.start

    def start_late(room, *arguments):
        room.hosting.stop_awaiting()
        table = room.lobby.table
        playing = {seat.colour for seat in table.seats}
        pieces = tuple(
            (BOARDS[4].goal - 12, BOARDS[4].goal, BOARDS[4].goal, BOARDS[4].goal)
            if c in playing
            else ()
            for c in BOARDS[4].colours
        )
        room.hosting.lobby = room.lobby._replace(table=replace(table, pieces=pieces))
        start(room, *arguments)

    monkeypatch.setattr(Room, "start", start_late)
