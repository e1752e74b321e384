"""The first screen's data, which the build writes into the page."""

from parchis.engine.board import BOARDS
from parchis.match.record.limits import MAX_BYTES

from . import links
from .boundary.page_data import PageData
from .saved import settings
from .text import LANGUAGES, Words, board
from .view import preview
from .view.geometry import geometry_of


def data() -> PageData:
    return {
        "board": {str(arms): geometry_of(each).shape() for arms, each in BOARDS.items()},
        "form": settings.form(),
        "words": {language: _words(language) for language in LANGUAGES},
        "preview": preview.variants(),
        "links": {kind[:-1]: kind in links.ONLINE for kind in links.KINDS},
        "maxFileBytes": MAX_BYTES,
    }


def _words(language: str) -> dict[str, str]:
    column = LANGUAGES.index(language)
    return Words(language).page() | {key: each[column] for key, each in board.PHRASES.items()}
