"""The first screen's data, which the build writes into the page."""

from parchis.engine.board import BOARDS
from parchis.match.record.limits import MAX_BYTES

from . import links
from .boundary.page_data import Language, PageData
from .saved import settings
from .view import length, preview
from .view.geometry import geometry_of


def data(languages: dict[str, Language]) -> PageData:
    return {
        "board": {str(arms): geometry_of(each).shape() for arms, each in BOARDS.items()},
        "form": settings.form(list(languages)),
        "languages": languages,
        "lengths": length.page_data(),
        "preview": preview.variants(),
        "links": {kind[:-1]: kind in links.ONLINE for kind in links.KINDS},
        "maxFileBytes": MAX_BYTES,
    }
