"""Going back into a saved online game. A long one takes a while, so it is done in slices."""

from parchis.app.activities.opening import READING, Loading, prepare
from parchis.app.boundary.room_messages import Report
from parchis.app.context import Context

from .activity import Online
from .online_game import OnlineGame
from .room_session import ReadSeat, read_record


def take_seat(app: Context, report: Report) -> Loading:
    """The report that brings the seat, with its record read first."""
    assert report.device
    match = yield from read_record(report.device["record"], READING)
    seat: ReadSeat = {**report.device, "match": match}
    report.device = seat
    return app.activities.report(report)


def show(app: Context, online: Online) -> Loading:
    """The first showing, with the game put into words first."""
    assert online.game
    assert online.session
    hints = online.session.allows_hints
    yield from prepare(OnlineGame(online.game, app.settings, app.world, hints=hints))
    return online.show() if online is app.activities.current else []
