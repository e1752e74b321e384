from dataclasses import replace

import pytest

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
        goal = table.rules.gameboard.goal
        last = (goal - 12, goal, goal, goal)
        pieces = tuple(last if colour in playing else () for colour in table.rules.colours)
        room.hosting.lobby = room.lobby._replace(table=replace(table, pieces=pieces))
        start(room, *arguments)

    monkeypatch.setattr(Room, "start", start_late)
