import json
import os
import re
import socket
import subprocess
import sys
import sysconfig
import venv
from contextlib import contextmanager
from importlib.metadata import distributions, version
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from parchis.match import record
from parchis.tools.build import node
from parchis.tools.cli import main
from parchis.tools.commands.arena import rules_for, seating
from tests.support import played

fetch = build_opener(ProxyHandler({})).open


@contextmanager
def serving(*command, **options):
    arguments = [*command, "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, encoding="utf-8", **options) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        finally:
            server.terminate()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["arena", "hard"], "2 to 8"),
        (["arena", *["easy"] * 9], "2 to 8"),
        (["arena", *["easy"] * 5, "--rules", "sprint,board=4"], "board for 4 cannot seat 5"),
        (["arena", *["easy"] * 5, "--rules", "sprint,teams=true"], "5 cannot pair up"),
        (["arena", "--rules", "sprint,board=5"], "board cannot be"),
        (["arena", "hard", "lucky"], "unknown level"),
        (["arena", "hard", "old:expert"], "name a --program"),
        (["arena", "--program", "hard=cat"], "another name"),
        (["arena", "--program", "a=cat", "--program", "a=cat"], "the same name"),
        (["arena", "--rules", "fast,teams=true"], "four colours"),
        (["arena", "expert", "hard", "--rules", "fast", "--depth", "4"], "from 1 to 3"),
        (["train", "three-dice-duel"], "unknown network"),
        (["calibrate", "--rules", "fast,teams=true"], "four colours"),
        (["verify", "no-such-file.json"], "no-such-file.json"),
    ],
)
def test_bad_arguments_name_their_cause(arguments, cause, capsys):
    assert main(arguments) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("rules", "players"),
    [("one-die", 2), ("parques", 3), ("sprint,board=6,teams=true", 6), ("sprint,board=8", 8)],
)
def test_verify_passes_a_game_and_names_the_first_fault(tmp_path, capsys, rules, players):
    file = tmp_path / "game.json"
    colours = seating(rules_for(rules, players), players)
    game = json.loads(record.write(played(rules, colours)))
    file.write_text(json.dumps(game))
    assert main(["verify", str(file)]) == 0
    report = capsys.readouterr().out
    assert "Finished: " in report
    assert f"Rules: {rules.partition(',')[0]}" in report
    assert all(f"{colour} (" in report for colour in colours)

    first = next(i for i, entry in enumerate(game["log"]) if "move" in entry)
    game["log"][first] = game["log"][-1] = {"move": [33, 5]}
    file.write_text(json.dumps(game))
    assert main(["verify", str(file)]) == 1
    assert f"entry {first + 1} of the log is not legal: no piece" in capsys.readouterr().err


def test_build_replaces_its_own_release_and_nothing_else(tmp_path):
    assert main(["build", str(tmp_path)]) == 0
    (tmp_path / "app-0123456789").mkdir()
    (tmp_path / "CNAME").write_text("mine")
    (tmp_path / "network.json").write_text("edited")
    assert main(["build", str(tmp_path), "--url", "https://example.org/p"]) == 0

    assert not (tmp_path / "app-0123456789").exists()
    assert [(tmp_path / name).read_text() for name in ("CNAME", "network.json")] == [
        "mine",
        "edited",
    ]
    assert "https://example.org/p/preview.png" in (tmp_path / "index.html").read_text("utf-8")
    licences = (tmp_path / "licences.txt").read_text("utf-8")
    for name in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "@pyscript/core", "idb"):
        assert name in licences


def test_build_refuses_to_overwrite_another_site(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert main(["build", str(tmp_path)]) == 1
    assert "another site" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["index.html"]


def test_a_missing_node_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(node.SetupError, match="Node 20 or newer"):
        node.install()


def test_serve_names_a_port_that_is_taken(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", "--no-open", "--port", str(taken.getsockname()[1])]) == 1
    assert "--port" in capsys.readouterr().err


def test_serve_gives_the_site_and_nothing_beside_it():
    with serving(sys.executable, "-m", "parchis", cwd=node.ROOT) as url:
        assert b"<canvas" in fetch(url).read()
        with pytest.raises(HTTPError, match="404"):
            fetch(f"{url}../site.stamp")


def test_a_wheel_serves_outside_the_checkout_with_no_node(tmp_path):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    offline = ["--no-index", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "wheel", *offline, "-w", tmp_path, node.ROOT], check=True)
    venv.create(tmp_path / "env")
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    [wheel] = tmp_path.glob("*.whl")
    subprocess.run([*pip, "--python", tmp_path / "env", "install", *offline, wheel], check=True)

    with serving(scripts / "parchis", cwd=tmp_path, env=os.environ | {"PATH": str(scripts)}) as url:
        script = re.search(r"app-\w+/main\.js", fetch(url).read().decode())[0]
        assert b"#play-computer" in fetch(url + script).read()

    # With no index, the test stands in for pip: it reads what the wheel needs, and provides it.
    [installed] = distributions(
        name="parchis", path=[*map(str, tmp_path.glob("env/**/*-packages"))]
    )
    for package in ("aioice", "btclib-secp256k1", "cryptography", "websockets"):
        assert f"{package}=={version(package)}" in installed.requires
    provided = os.environ | {"PYTHONPATH": sysconfig.get_path("platlib")}
    game = node.ROOT / "tests" / "match" / "fixtures" / "version-2-online.json"
    subprocess.run([scripts / "parchis", "verify", game], cwd=tmp_path, env=provided, check=True)
    (tmp_path / "empty.json").write_text("{}")
    check = [scripts / "parchis", "check-network", "empty.json"]
    checked = subprocess.run(check, cwd=tmp_path, env=provided, capture_output=True, text=True)
    assert "no relay is listed" in checked.stderr
