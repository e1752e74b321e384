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
