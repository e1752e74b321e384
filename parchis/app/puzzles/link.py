"""A puzzle in a link. It carries the position and the answer, so it needs nothing else."""

from parchis.ai.puzzle import Puzzle
from parchis.app.errors import RefusalError
from parchis.app.links import PUZZLE
from parchis.engine.errors import InputError
from parchis.engine.notation import parse_rules
from parchis.match.record.encoding import deflate, inflate

_VERSION = "1"
MOST_BYTES = 4000


def fragment(puzzle: Puzzle) -> str:
    return PUZZLE + deflate(f"{_VERSION}|{puzzle.write()}".encode())


def read(body: str) -> Puzzle:
    data = inflate(body, MOST_BYTES)
    if data is None:
        raise RefusalError("puzzle-too-long")
    version, _, text = data.decode(errors="replace").partition("|")
    if version != _VERSION or not _has_known_rules(text):
        raise RefusalError("link-unreadable")
    try:
        return Puzzle.parse(text)
    except InputError:
        raise RefusalError("puzzle-impossible") from None


def _has_known_rules(text: str) -> bool:
    try:
        parse_rules(text.partition(" ")[0])
    except InputError:
        return False
    return True
