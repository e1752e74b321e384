"""The data that the build puts in the page, so that the first screen works before Python does."""

from parchis.match.transport import MAX_BYTES

from . import geometry, settings
from .effects import Json
from .links import LINKS
from .text import LANGUAGES, Words


def data() -> Json:
    return {
        "board": geometry.shapes(),
        "form": settings.form(),
        "words": {language: Words(language).page() for language in LANGUAGES},
        "links": LINKS,
        "maxFileBytes": MAX_BYTES,
    }
