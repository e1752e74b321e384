"""The data that the build puts in the page, so that the first screen works before Python does."""

from parchis.match.record.limits import MAX_BYTES

from . import links
from .effects import Json
from .saved import settings
from .text import LANGUAGES, Words
from .view import geometry, preview


def data() -> Json:
    return {
        "board": geometry.shapes(),
        "form": settings.form(),
        "words": {language: Words(language).page() for language in LANGUAGES},
        "preview": preview.variants(),
        "links": {kind[:-1]: kind in links.ONLINE for kind in links.KINDS},
        "maxFileBytes": MAX_BYTES,
    }
