"""The first screen's data, which the build writes into the page."""

from parchis.match.record.limits import MAX_BYTES

from . import links
from .boundary.page_data import PageData
from .saved import settings
from .text import LANGUAGES, Words
from .view import geometry, preview


def data() -> PageData:
    return {
        "board": geometry.shapes(),
        "form": settings.form(),
        "words": {language: Words(language).page() for language in LANGUAGES},
        "preview": preview.variants(),
        "links": {kind[:-1]: kind in links.ONLINE for kind in links.KINDS},
        "maxFileBytes": MAX_BYTES,
    }
