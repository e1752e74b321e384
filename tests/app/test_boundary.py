import ast
import subprocess
import sys
from importlib.util import resolve_name

import pytest

from parchis.app import downloads
from parchis.app.boundary import Message
from parchis.app.routes import ROUTES
from parchis.engine import InputError
from parchis.engine.rules import PRESETS
from parchis.tools.build import declarations
from parchis.tools.build.node import ROOT
from tests.app.page import Page
from tests.support import match_at


def kinds(cls):
    return [k for sub in cls.__subclasses__() for k in kinds(sub)] or [cls.kind]


def test_the_pages_declarations_are_those_of_python():
    renew = f"run python3 -m {declarations.__name__}"
    assert declarations.PATH.read_text("utf-8") == declarations.declarations(), renew


def test_every_message_has_one_route():
    assert sorted(kinds(Message)) == sorted(ROUTES)


@pytest.mark.parametrize("kind", ["rol", "in_turn", None])
def test_an_unknown_message_is_an_error_and_changes_nothing(kind):
    page = Page(speed="instant")
    page.send("start", pass_and_play=True)
    with pytest.raises(InputError, match="unknown message"):
        page.act(kind)
    assert page.wake()[0]["do"] == "save_game"


@pytest.mark.parametrize(
    "message",
    [{"type": "undo"}, {"type": "roll", "at": ""}, {"type": "seek", "to": 1}, {"type": "begin"}],
)
def test_a_message_for_an_activity_that_has_gone_is_dropped(message):
    assert Page().exchange(message) == []


def test_a_feature_runs_only_once_its_download_is_installed():
    page = Page()
    page.is_offline = True
    assert [effect["do"] for effect in page.send("tutorial")] == ["home", "stop_waiting", "notice"]
    assert page.app.context.activities.current is None
    page.is_offline = False
    assert "lesson" in [effect["do"] for effect in page.send("tutorial")]
    assert page.world.installed == {downloads.CODE}


def test_a_game_without_expert_downloads_nothing():
    page = Page(speed="instant", players=2, danger=True)
    page.send("start", pass_and_play=False)
    while "results" not in page.last:
        page.step()
    assert page.world.installed == set()


@pytest.mark.parametrize("preset", PRESETS)
def test_each_of_experts_moves_asks_for_what_it_needs_and_a_forced_one_for_nothing(preset):
    position = f"{preset} yellow=0,0,6,20 red=0,0,9,15 turn=yellow"
    page = Page(speed="instant").resume(match_at(position, levels={"red": "expert"}))
    match, downloaded = page.app.context.activities.current.match, {}
    while len(downloaded) < 2:
        state = match.state
        page.world.installed.clear()
        page.step()
        if state.legal and match.table.seat(state.turn).level == "expert":
            downloaded["choice" if len(state.legal) > 1 else "forced"] = bool(page.world.installed)
    assert downloaded == {"choice": True, "forced": False}


def test_whatever_is_imported_late_is_declared_as_a_download():
    code = "import sys, parchis.app.router; print(*sys.modules)"
    at_start = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert [name for name in at_start if name.startswith(downloads.MODULES)] == []
    late = set()
    for module in (sys.modules[name] for name in at_start if name.startswith("parchis.")):
        tree = ast.parse(module.__loader__.get_source(module.__name__))
        for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
            for node in (each for each in ast.walk(function) if isinstance(each, ast.ImportFrom)):
                source = resolve_name("." * node.level + (node.module or ""), module.__package__)
                late |= {f"{source}.{alias.name}" for alias in node.names}
    late.remove("parchis.app.text.sources")  # The browser is handed its catalogues.
    assert late
    assert [name for name in late if not name.startswith(downloads.MODULES)] == []
