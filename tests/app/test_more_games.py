"""Setting up and playing the larger boards, the short game and Parqués on one device."""

import pytest

from parchis.app.saved.settings import Settings
from parchis.app.text import Words
from parchis.app.view import length
from parchis.app.view.measured_lengths import MEDIANS
from parchis.engine import Rules
from parchis.engine.board import BOARDS
from parchis.engine.notation import parse_rules
from parchis.engine.rules import PRESETS
from tests.app.page import Page
from tests.support import match_at

NOBODY = "red=0,0,0,0 turn=yellow"


def at(position, *actions, **chosen):
    return Page(forced_moves=False, **chosen).resume(match_at(position, *actions))


def seats(table):
    return " ".join(f"{seat.colour}:{seat.level}" for seat in table.seats).replace(":medium", "")


@pytest.mark.parametrize(
    ("chosen", "board", "seated"),
    [
        ({"players": 5}, 6, "yellow:None blue red green orange"),
        ({"players": 2, "board": 8, "colour": "cyan"}, 8, "cyan:None red"),
        ({"players": 4, "board": 6, "teams": True}, 6, "yellow:None blue green orange"),
        ({"players": 2, "colour": "purple"}, 4, "blue:None green"),
        ({"players": 2, "seat2": "expert"}, 4, "yellow:None red:expert"),
        ({"players": 2, "seat2": "expert", "pieces_to_win": 2}, 4, "yellow:None red:expert"),
    ],
)
def test_the_board_follows_the_players_unless_a_larger_is_chosen(chosen, board, seated):
    table = Settings(chosen).table()
    assert (table.rules.board, seats(table)) == (board, seated)


def test_an_odd_table_plays_without_teams():
    teams = [Settings({"players": n, "teams": True}).table().rules.teams for n in range(2, 9)]
    assert teams == [False, False, True, False, True, False, True]


def test_a_rematch_under_new_rules_seats_what_they_need():
    old = Settings({"players": 2, "seat2": "expert"}).table()
    new = Settings({"teams": True, "board": 6}).under_rules(old)
    assert (new.rules.board, seats(new)) == (6, "yellow:None red:expert green purple")
    crowd = Settings({"players": 8}).table()
    assert Settings().under_rules(crowd) == crowd


def test_every_table_has_a_measured_length():
    tables = {(p, arms, n) for p in PRESETS for arms in BOARDS for n in range(2, arms + 1)}
    assert MEDIANS.keys() == tables
    assert length.page_data()["shortest"] == "sprint"


@pytest.mark.parametrize(
    ("rules", "players", "said"),
    [
        ("one-die", 4, ["A game takes about"]),
        ("one-die,barriers=false", 4, ["With the standard rules"]),
        ("one-die,board=6", 5, ["A game takes about", "try Sprint"]),
        ("sprint,board=8", 8, ["A game takes about"]),
        ("parques,board=8", 8, ["A game takes about", "try Sprint"]),
        ("parques,board=8,roll_again=false", 8, ["hardly end", "try Sprint"]),
        ("sprint,board=8,compulsory_capture=true,capture_bonus=false", 8, ["hardly end"]),
    ],
)
def test_whoever_chooses_the_rules_is_told_how_long_they_take(rules, players, said):
    notes = length.notes(parse_rules(rules), players, Words("en"))
    assert all(part in note for part, note in zip(said, notes, strict=True))


def test_three_tries_are_counted_aloud():
    page = at(f"parques yellow=0,0,0,0 {NOBODY}", language="es")
    page.roll(1, 5)
    assert page.log[-2:] == [
        "No hay jugada. De la cárcel solo se sale con pares.",
        "Te quedan 2 intentos.",
    ]
    assert page.frame["detail"] == "Intento 2 de 3: ¡vuelve a tirar!"


def test_an_exit_that_empties_the_nest_says_so_and_spends_both_dice():
    page = at(f"parques yellow=0,0,0,9 {NOBODY}", "roll 6 6")
    assert [choice["action"] for choice in page.frame["choices"]] == ["All come out"]
    page.step()
    assert page.log[-2:] == ["The other 2 come out with it.", "You roll again."]
    [described] = page.send("describe_board")
    assert described["players"][0]["places"] == "Pieces: one on 13 and three on 5 (safe)."


def test_a_crown_is_a_choice_of_pieces():
    doubles = ("roll 1 1", "move 2 1", "move 3 1", "roll 1 1", "move 4 1", "move 5 1", "roll 2 2")
    page = at(f"parques yellow=2,20,72,72 {NOBODY}", *doubles)
    assert (page.frame["detail"], page.frame["tray"][-1]["label"]) == (
        "Choose the piece to crown.",
        "Prize: a crown",
    )
    assert [choice["route"] for choice in page.frame["choices"]] == ["10 → Goal", "24 → Goal"]
    page.step()
    assert page.log[-1] == "You crowned the piece on 10!"


def test_a_stack_is_captured_with_a_bonus_each():
    page = at("one-die,stacking=true yellow=0,0,0,1 red=0,37,37,37 turn=yellow", "roll 2")
    choice = page.frame["choices"][0]
    assert choice["action"] == "Capture 3 pieces"
    assert choice["caption"].endswith(", then count\xa020\xa0\xd73")


def test_the_last_piece_is_offered_one_die():
    page = at(f"parques yellow=68,72,72,72 {NOBODY}")
    assert page.frame["toRoll"] == 1
    page.roll(6)
    assert page.log[-1] == "No move. You need exactly 4."


def test_the_results_count_the_pieces_that_win():
    page = at("sprint yellow=0,0,70,72 red=0,0,0,72 turn=yellow", "roll 2 4", "move 70 2")
    assert [row["home"] for row in page.last["results"]["places"]] == ["2 of 2 home", "1 of 2 home"]


def test_three_teams_are_introduced():
    page = Page(players=6, teams=True, starter="yellow")
    page.send("start", pass_and_play=False)
    page.step()
    assert page.log == [
        "You start. The teams are: You and Lime; Blueberry and Tangerine; Strawberry and Grape.",
    ]


WINNING_CHOICES = [
    "sprint yellow=9,20,70,72 red=0,0,69,72",
    "parques yellow=70,71,72,72 red=68,72,72,72",
    "sprint,board=6 yellow=9,20,104,106 blue=0,0,0,9 green=0,0,103,106",
    "one-die,board=8,pieces_to_win=1,stacking=true yellow=0,0,9,138 cyan=0,0,0,137",
]
"""With a 2, and a 1 too if there are two dice, yellow can win or fail to."""


def about_to_win(position, **levels):
    roll = "roll 2" if position.startswith("one-die") else "roll 2 1"
    return match_at(f"{position} turn=yellow", roll, levels=levels)


def until(page, effect):
    while effect not in page.last:
        page.exchange(page.last.pop("again")["message"])
    return page.last[effect]


@pytest.mark.parametrize("position", WINNING_CHOICES)
def test_hints_win_every_kind_of_game_and_it_is_reviewed(position):
    page = Page(forced_moves=False).resume(about_to_win(position))
    while "results" not in page.last:
        if page.frame["hint"]:
            del page.last["view"]
            page.send("hint", at=page.app.context.activities.turns.at)
            until(page, "view")
        choices = page.frame["choices"]
        best = next((choice for choice in choices if choice.get("best")), choices[0])
        page.act("move", step=best["step"], count=best["count"])
    assert page.last["results"]["places"][0]["colour"] == "yellow"
    page.send("review")
    assert until(page, "review")["lines"][0]["chances"][-1] == 1
    assert len(page.world.installed) == 2


@pytest.mark.parametrize("position", WINNING_CHOICES)
@pytest.mark.parametrize("is_offline", [False, True])
def test_expert_plays_every_kind_of_game_and_hard_only_if_it_cannot_be_had(position, is_offline):
    page = Page().resume(about_to_win(position, yellow="expert", red=None, blue=None, cyan=None))
    page.is_offline = is_offline
    while "results" not in page.last:
        page.wake()
    assert page.last["results"]["places"][0]["colour"] == "yellow"
    assert ("notice" in page.last, len(page.world.installed)) == (
        is_offline,
        0 if is_offline else 2,
    )


@pytest.mark.parametrize(
    ("position", "marks"),
    [
        # A stack is no shelter: any 1 takes it, but 1 and 1 has to bring pieces out.
        ("parques yellow=0,0,10,10 red=0,0,0,43", ["28%"]),
        # Only doubles leave the nest, and capture on the start.
        ("parques yellow=0,0,0,35 red=0,0,0,2", ["17%"]),
        # With no piece out, red has three tries at them.
        ("parques yellow=0,0,0,35 red=0,0,0,0", ["42%"]),
        # Red's last piece rolls one die, in its own column.
        ("parques yellow=0,0,29,31 red=67,72,72,72", []),
        # Further out it rolls two: any 3, or 1 and 2.
        ("parques yellow=0,0,0,28 red=59,72,72,72", ["36%"]),
        ("one-die,board=8 yellow=0,0,0,10 pink=0,0,0,24", ["17%"]),
    ],
)
def test_risk_marks_follow_the_switches(position, marks):
    page = at(f"{position} turn=yellow", danger=True)
    assert [mark["text"] for mark in page.frame["marks"]] == marks


@pytest.mark.parametrize("board", BOARDS)
def test_the_guide_counts_the_squares_of_its_board(board):
    page = Page(**Rules(board=board).values())
    page.send("start", pass_and_play=False)
    [guide] = page.send("guide")
    assert f"{17 * board} squares" in str(guide)


@pytest.mark.parametrize(
    ("rules", "red", "dice"),
    [("one-die", "0,0,0,9", 1), ("two-dice", "0,0,0,9", 2), ("parques", "68,72,72,72", 1)],
)
def test_a_rival_holds_as_many_blank_dice_as_they_will_roll(rules, red, dice):
    page = at(f"{rules} yellow=0,0,0,9 red={red} turn=red")
    assert (page.frame["player"], page.frame["dice"]) == ("red", dice)


def test_the_blank_dice_change_with_the_turn():
    page = at("parques yellow=68,72,72,72 red=0,0,0,9 turn=yellow", "roll 6")
    assert (page.frame["player"], page.frame["dice"]) == ("red", 2)
