import json
from pathlib import Path

import pytest

from parchis.engine.errors import InputError
from parchis.net.wire.packets import Note
from parchis.tools.commands import verify
from parchis.tools.commands.signatures import is_genuine

PLAYED = Path(__file__).parents[1] / "match" / "fixtures" / "version-2-online.json"


def test_a_game_played_in_browsers_checks_here():
    """It has Expert, Hard and a stand-in. If one now plays otherwise, raise `wire.PROTOCOL`."""
    assert "The computer's are the ones that it makes." in verify.report(PLAYED)


@pytest.mark.parametrize(
    ("kind", "edit", "named"),
    [
        ("roll", lambda entry: entry.update(roll=[entry["roll"][0] % 6 + 1, 1]), "dice"),
        ("roll", lambda entry: entry.pop("proof"), "share is missing"),
        ("time_up", lambda entry: entry.update(proof=[entry["proof"][0][::-1]]), "signature"),
    ],
)
def test_an_edited_entry_is_named(tmp_path, kind, edit, named):
    game = json.loads(PLAYED.read_text("ascii"))
    index = next(i for i, entry in enumerate(game["log"]) if kind in entry)
    edit(game["log"][index])
    del game["log"][index + 1 :]
    path = tmp_path / "game.json"
    path.write_text(json.dumps(game))
    with pytest.raises(InputError, match=f"entry {index + 1} .*{named}"):
        verify.report(path)


@pytest.mark.parametrize("signature", ["", "A" * 86, "_" * 86, "A" * 85, "é"])
def test_a_signature_out_of_range_is_not_genuine(signature):
    key = json.loads(PLAYED.read_text("ascii"))["seats"][0]["key"]
    assert not is_genuine(Note(key, signature, "text"))
