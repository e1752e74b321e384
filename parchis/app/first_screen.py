"""The data that the build puts in the page, so that the first screen works before Python does."""

from parchis.match.limits import MAX_BYTES

from . import geometry, links, preview, settings
from .effects import Json
from .text import LANGUAGES, Words


def data() -> Json:
    return {
        "board": geometry.shapes(),
        "form": settings.form(),
        "words": {language: Words(language).page() for language in LANGUAGES},
        "preview": preview.variants(),
        "links": {kind[:-1]: kind in links.ONLINE for kind in links.KINDS},
        "maxFileBytes": MAX_BYTES,
    }
