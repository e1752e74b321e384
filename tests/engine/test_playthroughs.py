"""A whole game of each preset, to be read: each action stands beside what the players are told."""

from pathlib import Path

import pytest

from parchis.app.text import Words
from parchis.app.view.narration import Narrator
from parchis.engine import write_position
from parchis.engine.board import COLOURS
from parchis.engine.rules import PRESETS
from tests.support import entry, match_at


@pytest.mark.parametrize("preset", PRESETS)
def test_playthrough(preset):
    text = (Path(__file__).with_name("playthroughs") / f"{preset}.txt").read_text("utf-8")
    opening, *lines, final = text.splitlines()
    # People with no names, so that each is called by their colour.
    match = match_at(opening, levels=dict.fromkeys(map(str, COLOURS)))
    narrator = Narrator(match.table, Words("en"))
    assert match.table.rules == PRESETS[preset]

    for line in filter(None, lines):
        action, told = (part.strip() for part in line.split("|"))
        sentences = map(narrator.event, match.append(entry(action)))
        assert " ".join(filter(None, sentences)) == told
    assert match.is_over
    assert write_position(match.state) == final
