"""Going back into a saved online game. A long one takes a while, so it is done in slices."""

from parchis.app.activities.opening import READING, Loading, prepare
from parchis.app.boundary.room_messages import Report
from parchis.app.context import Context

from .activity import Online
from .room_session import read_record


def take_seat(app: Context, report: Report) -> Loading:
    """The report that brings the seat, with its record read first."""
    assert report.device
    match = yield from read_record(report.device["record"], READING)
    return app.activities.report(report, match)


def show(app: Context, online: Online) -> Loading:
    """The first showing, with the game put into words first."""
    yield from prepare(online.game_to_show())
    return online.show() if online is app.activities.current else []
