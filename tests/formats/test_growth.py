"""Later releases, made by editing a copy of the package as a developer would."""

import shutil
import subprocess
import sys

from parchis.ai.levels import VERSIONS
from parchis.match.record.versions import LATEST
from parchis.net.compatibility import OLDEST_PLAYED, PROTOCOL
from parchis.tools.build.node import ROOT

NEW_SWITCH = [
    (
        "engine/rules.py",
        "\n    six_counts: ",
        "\n    dummy: bool = _switch(False)\n    six_counts: ",
    ),
    (
        "match/record/versions.py",
        "\n}\n\nLATEST",
        f'\n{LATEST + 1}: {{"rules": {{"dummy": Field((False, True), implied=False)}}}}}}\nLATEST',
    ),
]
NEW_PROTOCOL = [
    ("net/compatibility.py", f"\nPROTOCOL = {PROTOCOL}", f"\nPROTOCOL = {PROTOCOL + 1}")
]
NO_OLD_GAMES = [
    ("net/compatibility.py", f"OLDEST_PLAYED = {OLDEST_PLAYED}", f"OLDEST_PLAYED = {PROTOCOL + 1}")
]
NEW_HARD = [
    ("ai/levels.py", f'"hard": {VERSIONS["hard"]}', f'"hard": {VERSIONS["hard"] + 1}'),
    ("ai/levels.py", '"hard": _hard', '"hard": lambda state, rng: state.legal[-1]'),
]


def check_release(folder, edits, name, *, but="nothing_at_all"):
    """Run the fixtures' tests in the edited copy, with the class of that name in `later.py`."""
    for part in ("locales", "parchis", "tests"):
        shutil.copytree(ROOT / part, folder / part)
    shutil.copy(ROOT / "pyproject.toml", folder)
    for file, old, new in edits:
        path = folder / "parchis" / file
        source = path.read_text("utf-8")
        assert source.count(old) == 1, f"{file} has changed: edit this test to match"
        path.write_text(source.replace(old, new), "utf-8")
    tests = ["tests/formats/test_released.py", f"tests/formats/later.py::{name}"]
    command = [sys.executable, "-m", "pytest", "-q", "-k", f"not {but}", *tests]
    run = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout


def test_a_new_switch_and_a_higher_protocol(tmp_path):
    check_release(tmp_path, NEW_SWITCH + NEW_PROTOCOL, "TestNewSwitchAndProtocol")


def test_a_protocol_that_cannot_play_older_games(tmp_path):
    check_release(tmp_path, NEW_PROTOCOL + NO_OLD_GAMES, "TestNoOldGames", but="finished_online")


def test_a_new_version_of_the_computer(tmp_path):
    check_release(tmp_path, NEW_HARD, "TestNewHard", but="finished_online")
