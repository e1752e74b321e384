import json
import subprocess
import sys

import pytest

from parchis.tools.build.node import ROOT

NEW = {
    "rules": "two-dice",
    "house": {"sum_exit": True},
    "pieces": {"yellow": [0, 0, 0, 10], "red": [0, 0, 0, 0]},
    "turn": "yellow",
}


@pytest.fixture(scope="module")
def ask():
    # -S leaves out every installed package: the engine needs the standard library alone.
    command = [sys.executable, "-S", "-m", "parchis", "engine"]
    with subprocess.Popen(
        command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as engine:

        def exchange(request):
            line = request if isinstance(request, bytes) else json.dumps(request).encode()
            engine.stdin.write(line + b"\n")
            engine.stdin.flush()
            return json.loads(engine.stdout.readline())

        assert "no game yet" in exchange({"play": []})["error"]
        yield exchange
    assert engine.returncode == 0


def test_a_session(ask):
    ask({"new": NEW})
    state = ask({"play": ["roll 5 3", "move 0 5"]})
    assert state == {
        "pieces": {"yellow": [0, 0, 1, 10], "red": [0, 0, 0, 0]},
        "turn": "yellow",
        "counts": [3],
        "legal": [[1, 3], [10, 3]],
        "places": [],
        "dice": None,
        "position": "two-dice,sum_exit=true yellow=0,0,1,10 red=0,0,0,0 "
        "turn=yellow counts=3 moved=1",
    }
    for level in ("easy", "medium", "hard", "expert"):
        reply = ask({"best": level})
        assert reply.pop("best") in state["legal"]
        assert reply == state


def test_depth_fixes_experts_search_and_other_levels_ignore_it(ask):
    ask({"new": NEW | {"pieces": {"yellow": [0, 0, 4, 40], "red": [0, 0, 0, 45]}}})
    ask({"play": ["roll 3 4"]})
    for depth in (1, 2, 3):
        assert ask({"best": "expert", "depth": depth})["best"] in ([4, 3], [4, 4])
    assert "best" in ask({"best": "hard", "depth": 99})


def test_colours_give_the_opening_position(ask):
    reply = ask({"new": {"rules": "fast", "colours": ["green", "blue"], "turn": "green"}})
    assert reply["pieces"] == {"blue": [0, 0, 1, 1], "green": [0, 0, 1, 1]}


def test_dice_is_what_the_next_roll_takes(ask):
    pieces = {"yellow": [64, 72, 72, 72], "red": [0, 0, 0, 9]}
    assert ask({"new": {"rules": "parques", "pieces": pieces, "turn": "yellow"}})["dice"] == 2
    assert ask({"play": ["roll 1 1"]})["dice"] is None
    assert ask({"play": ["move 64 1", "move 65 1"]})["dice"] == 1
    assert "takes 1 die" in ask({"play": ["roll 3 3"]})["error"]
    over = ask({"play": ["roll 6", "move 66 6"]})
    assert (over["turn"], over["dice"], over["places"]) == (None, None, ["yellow"])


def test_doubles_free_the_nest_and_the_third_crowns(ask):
    ask({"new": {"rules": "parques", "colours": ["yellow", "red"], "turn": "yellow"}})
    assert ask({"play": ["roll 5 2", "roll 6 6"]})["legal"] == [[0, 6]]
    assert ask({"play": ["move 0 6"]})["pieces"]["yellow"] == [1, 1, 1, 1]
    reply = ask({"play": ["roll 2 2", "move 1 2", "move 3 2", "roll 4 4"], "best": "hard"})
    assert (reply["counts"], reply["legal"], reply["best"]) == ([0], [[1, 0], [5, 0]], [1, 0])


@pytest.mark.parametrize("depth", [{}, {"depth": 1}, {"depth": 2}])
@pytest.mark.parametrize(("board", "rival"), [(6, "purple"), (8, "pink")])
def test_expert_answers_on_a_larger_board(ask, board, rival, depth):
    pieces = {"yellow": [0, 0, 4, 90], rival: [0, 0, 0, 28]}
    ask({"new": {"rules": "sprint", "house": {"board": board}, "pieces": pieces, "turn": "yellow"}})
    reply = ask({"play": ["roll 1 6"], "best": "expert"} | depth)
    assert reply["best"] in ([4, 1], [4, 6])


def test_a_line_of_exactly_the_limit_is_read(ask):
    ask({"new": NEW})
    assert "error" not in ask(b'{"play": []}'.ljust(1 << 20) + b"\r")


BAD = [
    (b"", "not JSON"),
    (b"{", "not JSON"),
    (b"\xff\xfe", "UTF-8"),
    (b"[" * 200_000, "nested"),
    (b'{"play": []}'.ljust((1 << 20) + 1), "1 MiB"),
    (b"x" * (5 << 20), "1 MiB"),
    (b"9" * 5000, "too long"),
    ([], "object"),
    ({}, "needs"),
    ({"undo": 1}, "unknown key"),
    ({"play": "roll 1 2"}, "list"),
    ({"play": [5]}, "string"),
    ({"play": ["roll 7 1"]}, "1 to 6"),
    ({"play": ["roll 1"]}, "2 dice"),
    ({"play": ["roll +1 \u0662"]}, "whole number"),
    ({"play": ["dance"]}, "an action is"),
    ({"play": ["roll 5 3", "move 10 5"]}, "action 2"),
    ({"best": "hard"}, "no move"),
    ({"best": ["hard"]}, "unknown level"),
    ({"play": ["roll 1 2"], "best": "genius"}, "unknown level"),
    ({"best": "hard", "depth": 0}, "depth"),
    ({"play": ["roll 1 2"], "best": "expert", "depth": 4}, "from 1 to 3"),
    ({"new": None}, "object"),
    ({"new": NEW | {"rules": ["fast"]}}, "unknown preset"),
    ({"new": NEW | {"house": {"luck": True}}}, "unknown switch"),
    ({"new": NEW | {"house": {"dice": True}}}, "dice cannot be"),
    ({"new": NEW | {"house": {"barriers": 1}}}, "barriers cannot be"),
    ({"new": NEW | {"turn": "blue"}}, "not playing"),
    ({"new": NEW | {"colours": ["red"]}}, "either"),
    ({"new": NEW | {"pieces": {"yellow": [0, 5, 5, 5], "red": [0] * 4}}}, "two is the most"),
    ({"new": NEW | {"pieces": {"yellow": [0, 0, 0, True], "red": [0] * 4}}}, "whole number"),
    ({"new": NEW | {"pieces": {"yellow": [72] * 4, "red": [0] * 4}}}, "already over"),
    ({"new": {"rules": "fast", "colours": ["red", "red"], "turn": "red"}}, "twice"),
    ({"new": {"rules": "fast", "colours": ["red", "blue"]}}, "'turn'"),
    ({"new": NEW | {"house": {"board": 5}}}, "board cannot be"),
    ({"new": NEW | {"turn": "orange"}}, "board for 4 has no orange"),
    ({"new": NEW | {"house": {"board": 6, "teams": True}}}, "yellow is without green"),
    ({"new": NEW | {"pieces": {"yellow": [0, 0, 0, 73], "red": [0] * 4}}}, "0 to 72"),
    (
        {"new": NEW | {"rules": "sprint", "pieces": {"yellow": [0, 0, 72, 72], "red": [0] * 4}}},
        "game is already over",
    ),
]


@pytest.mark.parametrize(("line", "cause"), BAD, ids=[cause for _, cause in BAD])
def test_a_bad_request_names_its_cause_and_changes_nothing(ask, line, cause):
    before = ask({"new": NEW})
    assert cause in ask(line)["error"]
    assert ask({"play": []}) == before
