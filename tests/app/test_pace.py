"""The pace of a game, by the effects that the page is given."""

from statistics import median

import pytest

from parchis.app.view.pace import Pace
from parchis.engine import Colour
from parchis.match import record
from tests.app.page import Page, saved
from tests.app.stopwatch import length, time_default_game
from tests.support import CAPTURE, match_at

RED = "red=0,0,0,0 turn=yellow"


def at(position, *actions, **settings):
    return Page(**settings).resume(match_at(position, *actions))


def animations(effects):
    return [effect for effect in effects if effect["do"] == "animate"]


def test_a_default_game_is_watched_for_under_a_second_a_roll():
    timing = time_default_game(seed=0)
    assert timing.watching / timing.rolls < 1000


def test_the_first_choice_comes_soon():
    assert median(time_default_game(seed, whole=False).first_choice for seed in range(15)) < 40_000


def test_the_opening_is_hurried_until_a_person_has_chosen():
    page, tumbles = Page(), {False: set(), True: set()}
    page.send("start", pass_and_play=False)
    has_chosen = False
    while not tumbles[True]:
        has_chosen |= bool(page.frame.get("tappable"))
        page.step()
        others = (e for e in animations(page.effects) if e["frame"]["player"] == "red")
        tumbles[has_chosen] |= {e["tumble"] for e in others if e["tumble"]}
    assert max(tumbles[False]) < min(tumbles[True])


def test_a_forced_move_is_quicker_than_a_chosen_one():
    forced = at(f"one-die yellow=0,0,0,6 {RED}", "roll 4").wake()
    chosen = at(f"one-die yellow=0,0,6,20 {RED}", "roll 4").act("move", step=6, count=4)
    assert 0 < length(forced) < length(chosen)


def test_a_persons_lost_turn_is_left_to_be_read_until_it_repeats():
    page = at(f"one-die yellow=0,0,0,0 {RED}")
    first = animations(page.roll(4))[-1]
    page.dice = [4]
    computers = animations(page.wake())[-1]
    again = animations(page.roll(2))[-1]
    assert first["frame"]["detail"] == again["frame"]["detail"] != ""
    assert first["pause"] >= 1200 > again["pause"] > computers["pause"]
    assert [each["sound"] for each in (first, computers, again)] == ["stuck", None, "stuck"]


def test_a_capture_keeps_its_time_and_its_bonus_is_counted_out():
    page = at(CAPTURE, "roll 4")
    move, capture, bonus = animations(page.act("move", step=6, count=4))
    assert not move["travel"]["counted"]
    assert length([capture, bonus]) >= 1500
    [walk] = animations(page.act("move", step=10, count=20))
    assert walk["travel"]["counted"]
    assert (len(walk["travel"]["via"]), walk["travel"]["time"]) == (19, 2000)


def test_reaching_the_goal_has_its_moment():
    arrival, *_ = animations(at(f"one-die yellow=0,0,0,70 {RED}", "roll 2").wake())
    assert arrival["travel"]["scores"]
    assert arrival["pause"] >= 500


def test_three_sixes_have_a_banner_and_send_the_piece_home():
    page = at(f"one-die yellow=0,0,0,1 {RED}", "roll 6", "move 1 6", "roll 6", "move 7 6")
    third = animations(page.roll(6))[-1]
    assert (third["banner"], third["travel"]["struck"]) == ("Three sixes!", True)
    assert third["pause"] >= 1300


@pytest.mark.parametrize(("speed", "share"), [("slow", 1.6), ("fast", 0.5), ("instant", 0)])
def test_a_speed_scales_every_length(speed, share):
    normal, other = (at(CAPTURE, speed=each).roll(4) for each in ("normal", speed))
    assert length(other) == pytest.approx(share * length(normal))


def test_the_effects_of_a_game_and_of_its_replay_last_as_long_as_its_beats():
    page = Page()
    shown = animations(page.send("start", pass_and_play=False))
    for _ in range(120):
        page.step()
        shown += animations(page.effects)
    [game] = page.saved.values()
    match = record.read(game["text"])

    def beats(*here):
        return sum(map(sum, Pace(match, here, 1).beats(0, len(match.log))))

    assert length(shown) == beats(Colour.YELLOW)
    page.send("replay", game=saved(game["key"], game["text"]))
    replayed = [effect for _ in match.log for effect in page.send("skip", by=1)]
    assert length(replayed) == beats()
