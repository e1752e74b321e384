import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parchis.ai.levels import LEVELS
from parchis.app.text.sources import LANGUAGES
from parchis.engine import Rules, write_position
from parchis.match import record
from tests.app.page import Page, saved
from tests.support import CAPTURE, any_rules, match_at, openings, played, random_game, seeds

NOBODY = "red=0,0,0,0 turn=yellow"


def at(position, *actions, table=None, **chosen):
    return Page(**chosen).resume(match_at(position, *actions, **(table or {})))


@settings(max_examples=12)
@given(any_rules, seeds, st.sampled_from(LANGUAGES), st.integers(2, 4), st.booleans())
def test_any_game_plays_to_its_results_and_resumes_the_same(rules, seed, language, players, people):
    page = Page(seed, language=language, players=players, **rules.values() | {"board": 4})
    page.send("start", pass_and_play=people)
    while "results" not in page.last:
        page.step()
        assert page.frame["headline"]
    assert len(page.last["results"]["places"]) == players

    assert_resumes_the_same(page, language)


@settings(max_examples=12)
@given(openings(), seeds, st.sampled_from(LANGUAGES))
def test_any_board_is_played_from_late_in_a_game_and_resumes_the_same(start, seed, language):
    turns = [state for state, _ in random_game(start, seed) if not (state.counts or state.repeats)]
    late = write_position(turns[-min(12, len(turns))]._replace(tries=0))
    page = Page(seed, language=language).resume(match_at(late))
    for _ in range(80):
        if "results" not in page.last:
            page.step()
            assert page.frame["headline"]
    assert_resumes_the_same(page, language)


def assert_resumes_the_same(page, language):
    [game] = page.saved.values()
    reloaded = Page(language=language)
    reloaded.send("resume", game=saved(game["key"], game["text"]))
    assert (reloaded.log, reloaded.frame) == (page.log, page.frame)


def test_a_first_visit_is_yellow_against_three_mediums_with_one_die():
    page = Page()
    page.send("start", pass_and_play=False)
    table = record.read(page.last["save_game"]["game"]["text"]).table
    assert [(str(seat.colour), seat.level) for seat in table.seats] == [
        ("yellow", None),
        *((colour, "medium") for colour in ("blue", "red", "green")),
    ]
    assert (table.rules.nearest_preset(), table.starter) == (("one-die", {}), "roll-off")


@pytest.mark.parametrize(
    ("chosen", "people", "seats"),
    [
        ({"players": 2, "colour": "green"}, False, "green:None blue:medium"),
        ({"players": 2, "seating": "side-by-side"}, True, "yellow:None blue:None"),
        (
            {"players": 3, "seat3": "person", "seat2": "hard"},
            True,
            "yellow:None blue:hard red:None",
        ),
        ({"players": 2, "seat2": "person", "teams": True}, False, "yellow:None red:medium"),
        ({"players": 2, "starter": "blue"}, False, "yellow:None red:medium"),
    ],
)
def test_seating(chosen, people, seats):
    page = Page(**chosen)
    page.send("start", pass_and_play=people)
    table = record.read(page.last["save_game"]["game"]["text"]).table
    assert " ".join(f"{seat.colour}:{seat.level}" for seat in table.seats) == seats


@pytest.mark.parametrize("level", LEVELS)
def test_a_game_against_any_level_reopens(level):
    page = Page(seat2=level)
    page.send("start", pass_and_play=False)
    assert record.read(page.last["save_game"]["game"]["text"]).table.seats[1].level == level


def test_a_capture_is_saved_and_then_shown_in_order():
    page = at(CAPTURE, "roll 4")
    save, *shown = page.act("move", step=6, count=4)
    assert save["do"] == "save_game"
    hop, capture, bonus = (effect for effect in shown if effect["do"] == "animate")
    assert len(hop["travel"]["via"]) == 3
    assert capture["travel"]["struck"]
    assert bonus["cheer"] == {"piece": hop["travel"]["piece"], "text": "+20"}
    assert page.log[-3:] == [
        "You moved from 10 to 14.",
        "You captured a red piece on 14!",
        "You count 20.",
    ]
    assert page.frame["tray"][page.frame["picked"]]["label"] == "Bonus: 20"


def test_a_second_tap_on_the_same_frame_does_nothing():
    page = at(f"one-die yellow=0,0,0,0 {NOBODY}")
    offered = page.frame["at"]
    page.roll(6)
    assert page.frame["toRoll"] == 1
    assert page.send("roll", at=offered) == []


def test_nobody_can_act_for_the_computer():
    page = at("one-die yellow=0,0,0,0 red=0,0,3,9 turn=red")
    assert page.act("roll") == page.act("timeout") == []
    page.dice = [2]
    page.wake()
    assert page.act("move", step=3, count=2) == []


@pytest.mark.parametrize(
    ("position", "dice", "english", "spanish"),
    [
        (f"one-die yellow=70,72,72,72 {NOBODY}", [4],
         "No move. You need exactly 2.", "No hay jugada. Necesitas un 2 exacto."),
        (f"one-die yellow=0,0,0,0 {NOBODY}", [4],
         "No move. Only a 5 leaves the nest.", "No hay jugada. De casa solo se sale con un 5."),
        ("one-die yellow=0,0,0,6 red=0,0,42,42 turn=yellow", [4],
         "No move. The barrier on 12 is in the way.", "No hay jugada. Hay barrera en la 12."),
        ("two-dice yellow=0,0,0,0 red=0,0,35,35 turn=yellow", [5, 1],
         "No move. The start square is full.", "No hay jugada. La salida está llena."),
    ],
)  # fmt: skip
def test_a_lost_roll_says_why(position, dice, english, spanish):
    for language, sentence in (("en", english), ("es", spanish)):
        page = at(position, language=language)
        page.roll(*dice)
        assert page.log[-1] == sentence


def test_at_instant_speed_the_reason_waits_for_the_next_turn():
    page = at(f"one-die yellow=70,72,72,72 {NOBODY}", speed="instant")
    assert not any(effect["do"] == "animate" for effect in page.roll(4))
    page.dice = [1]
    page.wake()
    said = "You could not play 4. You need exactly 2. Tap the die to roll."
    assert page.frame["detail"] == said


def test_a_duty_is_explained_and_a_forced_move_plays_itself():
    page = at(f"one-die yellow=0,8,8,20 {NOBODY}", "roll 6")
    assert page.frame["detail"] == "A 6 must open your barrier. Only one move: 12 → 18."
    assert page.log[-1] == "A 6 must open your barrier."
    assert "tappable" not in page.frame
    page.wake()
    assert "You moved from 12 to 18." in page.log


def test_a_forced_move_waits_when_the_setting_is_off():
    page = at(f"one-die yellow=0,8,8,20 {NOBODY}", "roll 6", forced_moves=False)
    assert page.frame["tappable"]
    assert page.act("wake")[0]["do"] == "view"


def test_a_piece_shows_its_move_and_plays_on_the_second_tap():
    page = at(CAPTURE, "roll 4")
    piece = page.frame["choices"][0]["piece"]
    assert [e["do"] for e in page.act("tap", piece=piece, previewed=False)] == ["view"]
    assert page.frame["detail"].startswith("Capture Strawberry: 10 → 14.")
    assert page.act("tap", piece=piece, previewed=False)[0]["do"] == "save_game"


def test_a_piece_that_cannot_move_says_why_or_takes_the_other_die():
    page = at("two-dice yellow=0,6,30,70 red=0,0,42,42 turn=yellow", "roll 4 1")
    page.act("tap", piece=0, previewed=True)
    assert page.frame["detail"] == "Only a 5 leaves the nest."
    page.act("tap", piece=1, previewed=True)
    assert page.frame["picked"] == 1
    assert page.frame["detail"] == "The barrier on 12 is in the way. Tap it again to move it by 1."
    assert page.frame["choices"][page.frame["shown"]]["route"] == "10 → 11"


def test_a_count_that_must_wait_says_why():
    page = at(f"two-dice yellow=0,66,69,69 {NOBODY}", "roll 4 1")
    page.act("pick", token=0)
    assert page.frame["picked"] == 1
    assert page.frame["detail"] == "The barrier on column square 5 is in the way."


def test_an_exit_by_sum_spends_both_dice():
    page = at(f"fast yellow=0,0,0,10 {NOBODY}", "roll 2 3")
    page.wake()
    assert [token["spent"] for token in page.frame["tray"]] == [True, True]


def test_when_the_timer_runs_out_the_computer_finishes_the_whole_turn():
    page = at(f"one-die yellow=0,0,10,30 {NOBODY}", table={"timer": 15})
    assert (page.last["set_timer"]["after"], page.last["set_timer"]["countdown"]) == (15_000, 15)
    page.dice = [6, 2]
    for _ in range(4):
        assert page.frame["player"] == "yellow"
        page.wake()
    assert page.frame["player"] == "red"
    assert sum("ran out of time" in line for line in page.log) == 1


def test_picking_a_die_does_not_restart_the_timer():
    page = at(f"two-dice yellow=0,0,10,30 {NOBODY}", "roll 1 2", table={"timer": 15})
    assert [effect["do"] for effect in page.act("pick", token=1)] == ["view"]


def test_a_team_shares_its_place_and_a_rematch_keeps_the_table():
    page = at(
        "one-die,teams=true yellow=72,72,72,72 blue=0,0,0,0 red=70,72,72,72 green=0,0,0,0 "
        "turn=yellow",
        "roll 2",
    )
    page.wake()
    results = page.last["results"]
    assert results["verdict"]["headline"] == "You and Strawberry win!"
    assert [(row["place"], row["name"]) for row in results["places"]] == [
        (1, "You"), (1, "Strawberry"), (2, "Blueberry"), (2, "Lime"),
    ]  # fmt: skip
    page.send("rematch")
    first, second = (record.read(game["text"]) for game in page.saved.values())
    assert (second.table, second.log) == (first.table, [])


def test_a_name_is_never_read_as_a_template():
    table = {"names": {"yellow": "{dice} {0} %s"}, "levels": {"red": None}}
    page = at(f"one-die yellow=0,0,0,0 {NOBODY}", table=table)
    page.roll(3)
    assert "{dice} {0} %s rolled 3." in page.log


def test_at_instant_speed_the_next_prompt_tells_of_each_capture_and_then_lets_it_go():
    page = Page(speed="instant").resume(match_at("one-die yellow=0,0,0,8 red=0,0,0,41 turn=yellow"))
    page.roll(2)
    page.dice.append(3)
    while not page.frame.get("toRoll"):
        page.wake()
    assert page.frame["detail"] == "Strawberry captured your piece on 14! Tap the die to roll."

    page.roll(5)
    page.dice.append(1)
    while not page.frame.get("toRoll"):
        page.wake()
    assert page.frame["detail"] == "Tap the die to roll."


def test_at_instant_speed_a_lost_roll_is_told_once_to_a_table_of_people():
    start = "one-die yellow=0,0,0,0 red=0,0,0,9 turn=yellow"
    page = Page(speed="instant").resume(match_at(start, levels={"red": None}))
    page.roll(2)
    assert page.frame["detail"].startswith("Yellow could not play 2. Only a 5")
    page.roll(1)
    page.wake()
    assert page.frame["detail"] == "Tap the die to roll."


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_the_first_to_finish_in_a_game_for_places_is_told_so(speed):
    start = "one-die,play_for_places=true yellow=71,72,72,72 blue=0,0,0,0 red=0,0,0,0 turn=yellow"
    page = Page(speed=speed).resume(match_at(start, "roll 1"))
    page.wake()
    assert page.log[-1] == page.last["notice"]["text"] == "You win! The others play on for places."
    assert [seat["place"] for seat in page.frame["seats"]] == ["1st", "", ""]


def test_a_piece_with_two_destinations_waits_for_the_player_to_pick_one():
    page = Page().resume(match_at("two-dice yellow=0,0,0,10 red=0,0,0,0 turn=yellow", "roll 2 6"))
    [offered] = page.frame["choices"]
    for previewed in (False, True):
        page.act("tap", piece=offered["piece"], previewed=previewed)
        assert page.log[-1] == "You rolled 2 and 6."
        assert [choice["route"] for choice in page.frame["choices"]] == ["14 → 16", "14 → 20"]
    page.act("tap", piece=offered["piece"], count=6, previewed=False)
    assert page.log[-1] == "You moved from 14 to 20."


def test_a_die_that_the_player_picked_needs_no_second_choice():
    page = Page().resume(match_at("two-dice yellow=0,0,0,10 red=0,0,0,0 turn=yellow", "roll 2 6"))
    page.act("pick", token=1)
    page.act("tap", piece=page.frame["choices"][0]["piece"], previewed=False)
    assert page.log[-1] == "You moved from 14 to 20."


def test_a_hint_picks_the_die_for_its_own_piece_alone():
    page = Page().resume(match_at("two-dice yellow=0,0,10,30 red=0,0,0,0 turn=yellow", "roll 1 6"))
    page.act("hint")
    [other] = (choice for choice in page.frame["choices"] if not choice["best"])
    page.act("tap", piece=other["piece"], previewed=True)
    assert [choice["count"] for choice in page.frame["choices"]] == [1, 6]


@pytest.mark.parametrize(("settings", "is_noted"), [({}, False), ({"timer": 15}, True)])
def test_the_results_say_when_a_rematch_is_not_under_ones_own_rules(settings, is_noted):
    assert bool(Page(**settings).resume(played()).last["results"]["note"]) == is_noted


def test_a_rematch_says_which_rules_it_will_use_and_uses_them():
    def rules_of_rematch():
        [saved] = (effect for effect in page.send("rematch") if effect["do"] == "save_game")
        return record.read(saved["game"]["text"]).table.rules

    over = played("one-die,barriers=false")
    page = Page().resume(over)
    assert "keeps this game's rules" in page.last["results"]["note"]
    assert rules_of_rematch() == over.table.rules

    page.resume(over)
    page.settings |= {"dice": 2, "teams": True}
    page.send("apply_settings")
    assert "your new house rules" in page.last["results"]["note"]
    assert rules_of_rematch() == Rules(dice=2, teams=True)
    assert len(page.frame["seats"]) == 4
