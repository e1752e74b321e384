import struct

from playwright.sync_api import expect

from tests.browser.friends import settings
from tests.support import match_at

SHARE_SHEET = """
  navigator.canShare = () => true;
  navigator.share = async ({ files: [file] }) => {
    window.shared = [file.type, navigator.userActivation.isActive];
  };"""


def test_the_podium_has_the_score_and_a_picture_to_download_or_share(visit):
    position = "one-die yellow=71,72,72,72 red=70,72,72,72 turn=yellow"
    you = visit(script=settings() + ";delete Navigator.prototype.canShare")
    you.load(match_at(position, names={"yellow": "Ana"}))
    you.play()
    expect(you.results).to_contain_text("from winning")
    expect(you.results.get_by_role("row").last).to_have_text("Wins10")
    share = you.results.get_by_role("button", name="Share")
    with you.page.expect_download() as download:
        share.click()
    assert struct.unpack(">II", download.value.path().read_bytes()[16:24]) == (1080, 1350)

    you.page.evaluate(f"() => {{{SHARE_SHEET}}}")
    share.click()
    you.page.wait_for_function("() => window.shared")
    assert you.page.evaluate("window.shared") == ["image/png", True]


def test_rematch_waits_until_the_taps_that_were_meant_for_roll_have_stopped(visit):
    you = visit(script=settings(forced_moves=False))
    you.page.clock.install()
    you.page.reload()
    you.load(match_at("one-die yellow=71,72,72,72 red=0,0,0,5 turn=yellow", "roll 1"))
    you.page.clock.pause_at(you.page.evaluate("Date.now() / 1000") + 60)
    you.moves.first.evaluate("(button) => button.click()")
    for _ in range(4):
        expect(you.button("Rematch")).to_be_disabled()
        you.page.clock.run_for(450)
        you.results.dispatch_event("pointerdown")
    you.page.clock.run_for(1000)
    expect(you.button("Rematch")).to_be_enabled()
