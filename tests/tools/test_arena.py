import json
import os
import re
import shlex
import signal
import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from parchis.ai.levels import best_move
from parchis.engine import opening
from parchis.engine.notation import act
from parchis.tools.build.node import ROOT
from parchis.tools.cli import main
from parchis.tools.commands.arena import average_place, play_series, rules_for, seating, wilson
from parchis.tools.commands.seats import Programs

PYTHON = shlex.quote(sys.executable)
ENGINE = f"cd {shlex.quote(str(ROOT))} && {PYTHON} -m parchis engine"
needs_posix = pytest.mark.skipif(os.name == "nt", reason="the programs are shell commands")


def test_arena_reports_the_same_rates_with_any_number_of_jobs(capsys):
    tables = []
    for jobs in ("1", "2"):
        assert main(["arena", "hard", "easy", "easy", "--games", "30", "--jobs", jobs]) == 0
        output = capsys.readouterr()
        assert "30/30 games" in output.err
        tables.append(output.out.splitlines()[2:])
    assert tables[0] == tables[1]
    assert sum(int(row.split()[2]) for row in tables[0]) == 30


@pytest.mark.parametrize(
    ("rules", "players", "board", "seats"),
    [
        ("one-die", 2, 4, (0, 2)),
        ("one-die", 3, 4, (0, 1, 2)),
        ("sprint", 5, 6, (0, 1, 2, 3, 4)),
        ("parques", 7, 8, (0, 1, 2, 3, 4, 5, 6)),
        ("sprint,board=6", 3, 6, (0, 2, 4)),
        ("sprint,teams=true,board=6", 4, 6, (0, 1, 3, 4)),
        ("sprint,board=8,teams=true", 6, 8, (0, 1, 2, 4, 5, 6)),
    ],
)
def test_arena_spreads_the_seats_on_the_board_that_fits_or_is_named(rules, players, board, seats):
    rules = rules_for(rules, players)
    assert (rules.board, seating(rules, players)) == (board, seats)


def test_arena_keeps_partners_together_as_the_seats_rotate():
    levels, rules = ["easy", "medium", "random"] * 2, rules_for("sprint,teams=true", 6)
    assert all(one == other for one, other in play_series(rules, levels, games=3, seed=1))


def test_the_interval_is_wilsons():
    assert wilson(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)


def test_a_game_for_places_is_played_to_the_end_and_gives_average_places(capsys):
    levels, rules = ["hard", "random", "random"], "sprint,play_for_places=true"
    games = list(play_series(rules_for(rules, 3), levels, 12, seed=1))
    assert all(sorted(places) == levels for places in games)
    place = sum(places.index("hard") + 1 for places in games) / 12

    assert main(["arena", *levels, "--rules", rules, "--games", "12", "--jobs", "1"]) == 0
    _, heading, hard, others = capsys.readouterr().out.splitlines()
    assert heading.endswith("average place")
    assert int(hard.split()[2]) == sum(places[0] == "hard" for places in games)
    assert [hard.split()[-3], others.split()[-3]] == [f"{place:.2f}", f"{(6 - place) / 2:.2f}"]


def test_the_interval_of_a_place_takes_games_as_its_samples():
    results = Counter({("a", "b", "b"): 50, ("b", "b", "a"): 50})
    assert average_place(results, "a") == pytest.approx((2, 0.197), abs=1e-3)
    assert average_place(results, "b") == pytest.approx((2, 0.0985), abs=1e-3)


@needs_posix
def test_a_program_plays_as_the_level_that_it_runs_and_is_told_only_what_it_needs(tmp_path):
    rules = rules_for("fast,goal_bonus=false,six_counts=12,exit_all=always", 2)
    heard = tmp_path / "heard"
    programs = Programs({"it": f"echo started >> {heard}; tee -a {heard} | ({ENGINE})"})
    entrants, colours = ["it:expert", "it"], seating(rules, 2)
    assert len(list(play_series(rules, entrants, 2, seed=1, depth=1, programs=programs))) == 2

    started, *lines = heard.read_text().splitlines()
    requests = [json.loads(line) for line in lines]
    new = {"rules": "fast", "house": {"goal_bonus": False}, "colours": ["yellow", "red"]}
    assert started == "started"
    assert [r for r in requests if "new" in r] == [{"new": new | {"turn": "yellow"}}] * 2
    assert all(r == {"best": "expert", "depth": 1} for r in requests if "best" in r)

    state = opening(rules_for("fast,goal_bonus=false", 2), colours, colours[0])
    for request in requests[1:40]:
        for action in request.get("play", []):
            if len(state.legal) > 1:
                best = best_move("expert", state, Random(0), 1)
                assert action == f"move {best.step} {best.spent}"
            state = act(state, action).state


@needs_posix
def test_the_bot_in_the_manual_plays(tmp_path, capsys):
    manual = (ROOT / "docs" / "engine.md").read_text("utf-8")
    (tmp_path / "bot.py").write_text(re.search(r"```python\n(.*?)```", manual, re.S)[1])
    bot = f"mine=cd {tmp_path} && PYTHONPATH={shlex.quote(str(ROOT))} {PYTHON} bot.py"
    tables = []
    for jobs in ("1", "2"):
        options = ["--rules", "sprint,stacking=true", "--games", "10", "--jobs", jobs]
        assert main(["arena", "mine", "random", "--program", bot, *options]) == 0
        tables.append(capsys.readouterr().out.splitlines()[2:])
    assert tables[0] == tables[1]
    assert int(tables[0][0].split()[2]) > 5


def answering(line):
    return f"while read request; do echo {shlex.quote(line)}; done"


@needs_posix
@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("./no-such-bot", "was not found ('./no-such-bot')"),
        ("exit 3", "exited with status 3 before it answered 'new'"),
        ("exec >&-; sleep 60", "closed its output before it answered 'new'"),
        ("echo Welcome", "answered 'new' with 'Welcome', which is not a JSON object"),
        (answering("[1, 2]"), "answered 'new' with '[1, 2]', which is not a JSON object"),
        ("cat /dev/zero", "answered 'new' with a line over 1 MiB"),
        (answering('{"error": "no such preset"}'), "answered 'new' with the error 'no such"),
        (answering("{}"), "answered 'best' with no move"),
        (answering('{"best": [71, 9]}'), "played [71, 9], which is illegal in one-die yellow="),
        (answering('{"turn": "pink"}'), """has 'turn' as "pink" in one-die yellow="""),
        ("sleep 60", "did not answer 'new' in 1 s"),
    ],
)
def test_a_program_that_fails_is_named_with_the_cause_and_the_game(command, cause, capsys):
    options = ["--program", f"bot={command}", "--timeout", "1" if command == "sleep 60" else "60"]
    assert main(["arena", "bot", "easy", "--jobs", "2", *options]) == 1
    assert f"in game 1 of seed 1, the program bot {cause}" in capsys.readouterr().err


@needs_posix
@pytest.mark.parametrize(
    ("jobs", "stop"), [(1, signal.SIGINT), (2, signal.SIGINT), (2, signal.SIGTERM)]
)
def test_nothing_outlives_an_interrupted_arena(jobs, stop):
    stubborn = "bot=trap '' INT TERM; read request; echo thinking >&2; sleep 600 & sleep 600"
    command = [sys.executable, "-m", "parchis", "arena", "bot", "easy", "--program", stubborn]
    with subprocess.Popen(
        [*command, "--jobs", str(jobs)],
        cwd=ROOT,
        stderr=subprocess.PIPE,
        bufsize=0,
        start_new_session=True,
        # A background job's children are born ignoring Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as arena:
        assert [arena.stderr.readline() for _ in range(jobs)] == [b"thinking\n"] * jobs
        (os.killpg if stop == signal.SIGINT else os.kill)(arena.pid, stop)
        # Every descendant holds this pipe, so it ends only when they all have.
        assert arena.communicate(timeout=30) == (None, b"")
    assert arena.returncode == 130
