"""The files that the page downloads only when a feature needs them. Each route names its own."""

from collections.abc import Iterator

from parchis.engine.state import State

CODE = "later.bin"

MODULES = (
    "parchis.ai.expert",
    "parchis.app.activities.coach",
    "parchis.app.activities.lessons",
    "parchis.app.activities.online.entry",
    "parchis.app.activities.online.rejoining",
    "parchis.app.activities.playing_on",
    "parchis.app.activities.rater",
    "parchis.app.activities.review",
    "parchis.app.activities.tutorial",
    "parchis.app.link_reader",
    "parchis.app.puzzles.sources",
    "parchis.app.saved.backup",
    "parchis.app.saved.house_rules",
    "parchis.app.saved.merging",
    "parchis.app.saved.statistics",
    "parchis.app.view.guide",
    "parchis.net.compatibility",
)
"""`CODE` holds these, with all that only they import. They are imported where they are used."""


def for_expert(state: State) -> Iterator[str]:
    """Each file must be installed before the next is asked for: the code names the weights."""
    yield CODE
    yield from networks(state)


def networks(state: State) -> list[str]:
    """The files of a game's weights. It needs `CODE`."""
    from parchis.ai.expert.evaluator import network_name

    return [f"{network_name(state)}.bin"]
