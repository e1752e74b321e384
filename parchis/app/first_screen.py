"""The first screen's data, which the build writes into the page."""

from parchis.engine.board import BOARDS
from parchis.match.record.limits import MAX_BYTES

from . import links
from .boundary.page_data import PageData
from .saved import settings
from .text import DIALECTS, LANGUAGES, Words
from .view import length, preview
from .view.geometry import geometry_of


def data() -> PageData:
    return {
        "board": {str(arms): geometry_of(each).shape() for arms, each in BOARDS.items()},
        "form": settings.form(),
        "words": {language: Words(language).page() for language in LANGUAGES},
        "dialects": {" ".join(key): Words(*key).page_dialect() for key in DIALECTS},
        "lengths": length.page_data(),
        "preview": preview.variants(),
        "links": {kind[:-1]: kind in links.ONLINE for kind in links.KINDS},
        "maxFileBytes": MAX_BYTES,
    }
