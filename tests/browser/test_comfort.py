import pytest
from playwright.sync_api import expect

from tests.browser.friends import play_on, settings
from tests.browser.visitor import PHONE
from tests.support import CAPTURE, match_at

SENSES = """
  window.sensed = { sounds: 0, buzzes: 0, awake: 0 };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) { sensed.sounds++; start.call(this, at); };
  navigator.vibrate = () => sensed.buzzes++;
  if (navigator.wakeLock) navigator.wakeLock.request = async () => {
    sensed.awake++;
    return { release: () => sensed.awake-- };
  };"""


def with_time_stopped(you):
    you.page.clock.install()
    you.page.reload()
    you.load(match_at(CAPTURE, "roll 4"), "Slow")
    you.page.clock.pause_at(you.page.evaluate("Date.now() / 1000") + 60)
    return you


def test_sound_and_vibration_follow_their_switches_and_the_screen_stays_awake(visit):
    you = visit(script=SENSES).load(match_at(CAPTURE, "roll 4"), "Quick")
    expect(you.page).to_have_title("● Your turn: move 4 · Parchís")
    you.moves.first.click()
    you.sees("piece by 20")
    sensed = you.page.evaluate("sensed")
    assert (sensed["sounds"] > 0, sensed["buzzes"], sensed["awake"]) == (True, 1, 1)

    you.press("Undo", "Menu")
    for switch in ("Sound", "Vibration"):
        you.page.get_by_role("checkbox", name=switch).uncheck()
    you.page.keyboard.press("Escape")
    you.moves.first.click()
    you.sees("piece by 20")
    you.press("Menu", "New game")
    expect(you.page).to_have_title("Parchís")
    assert you.page.evaluate("sensed") == sensed | {"awake": 0}


def test_a_tap_skips_an_animation_and_rotating_in_one_loses_nothing(visit):
    you = with_time_stopped(visit(**PHONE))
    you.moves.first.evaluate("(button) => button.click()")
    you.sees("You moved from 10 to 14.")
    you.page.set_viewport_size({"width": 844, "height": 390})
    you.page.clock.run_for(400)
    you.page.locator("canvas").dispatch_event("click")
    you.page.clock.run_for(20)
    you.sees("piece by 20")
    assert you.lines()[-2:] == ["You captured a red piece on 14!", "You count 20."]


def test_back_closes_a_dialog_then_the_game_then_the_site(visit):
    you = visit().start()
    you.press("Menu")
    you.page.go_back()
    expect(you.page.get_by_role("dialog")).to_be_hidden()
    expect(you.log).to_be_visible()
    you.page.reload()
    you.prompt.wait_for()
    you.page.go_back()
    expect(you.button("Continue your game")).to_be_visible()
    you.page.evaluate("history.back()")
    you.page.wait_for_url("about:blank")


def test_changing_the_speed_gives_no_more_time(visit):
    you = visit().load(match_at(CAPTURE, "roll 4", timer=60))
    clock = you.page.get_by_role("timer")
    expect(clock).not_to_have_text("60")
    you.press("Menu")
    you.choose("Speed", "Slow")
    you.press("Close")
    assert int(clock.inner_text()) < 60


@pytest.mark.service_worker
def test_expert_plays_and_is_reviewed_offline(visit, host):
    you = visit(script=settings(dice=2, players=2))
    you.sees("Ready to play offline")
    host.gone = True
    late = "two-dice yellow=40,55,62,72 red=30,50,60,72 turn=yellow"
    you.load(match_at(late, "roll 1 3", levels={"red": "expert"}))
    you.press("Hint")
    expect(you.moves.first).to_contain_text("% to win")
    play_on(you)
    you.press("Review")
    you.sees("Chances of winning, roll by roll")


def test_the_pieces_are_read_out_at_once_and_not_after_an_animation(visit):
    you = with_time_stopped(visit())
    for key in "1b":
        you.page.keyboard.press(key)
    expect(you.page.get_by_role("dialog", name="Where the pieces are")).to_be_visible()
