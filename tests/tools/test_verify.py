import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from parchis.engine.errors import InputError
from parchis.net.wire.packets import Note
from parchis.tools.build.node import ROOT
from parchis.tools.commands import verify
from parchis.tools.commands.signatures import is_genuine

PLAYED = Path(__file__).parents[1] / "match" / "fixtures" / "version-2-online.json"


def test_a_game_played_in_browsers_checks_here():
    """It has the first Expert, Hard and a stand-in. If one plays otherwise, raise its version."""
    report = verify.report(PLAYED)
    assert "The computer's are the ones that it makes, except these" in report
    assert re.findall(r"by (\w+) version (\d+)", report) == [("expert", "1")]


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


def test_the_proofs_of_a_newer_protocol_are_not_called_false(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(json.loads(PLAYED.read_text("ascii")) | {"protocol": 99}))
    with pytest.raises(InputError, match="protocol 99, which needs a newer release"):
        verify.report(path)


def test_claiming_another_version_of_the_computer_does_not_escape_the_checks(tmp_path):
    game = json.loads(PLAYED.read_text("ascii"))
    for seat in game["seats"]:
        seat["version"] = 99
    path = tmp_path / "game.json"
    path.write_text(json.dumps(game | {"version": 3}))
    with pytest.raises(InputError, match="a field above the log was edited"):
        verify.report(path)


def test_a_clone_needs_its_venv_for_an_online_game_and_for_nothing_else(tmp_path):
    def run(*arguments):
        """With -S, Python has only the standard library."""
        command = [sys.executable, "-S", "-m", "parchis", *arguments]
        request = '{"new": {"rules": "fast", "colours": ["red", "blue"], "turn": "red"}}'
        return subprocess.run(command, cwd=tmp_path, input=request, capture_output=True, text=True)

    shutil.copytree(ROOT / "parchis", tmp_path / "parchis")
    assert json.loads(run("engine").stdout)["turn"] == "red"
    assert run("verify", PLAYED.with_name("version-1.json")).stdout.startswith("OK")
    assert "run `python3 tests/run.py` once" in run("verify", PLAYED).stderr

    (tmp_path / ".venv").symlink_to(sys.prefix, target_is_directory=True)
    assert "signed with their seat's key" in run("verify", PLAYED).stdout
