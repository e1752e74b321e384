from playwright.sync_api import expect

from parchis.match import record
from parchis.tools.commands import verify
from tests.browser.friends import begin, play_on, settings
from tests.browser.visitor import PHONE

SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_a_family_shares_a_tablet_steps_away_comes_late_and_changes_phones(visit, online, tmp_path):
    ana = visit(script=settings(players=4), **PHONE)
    link = ana.invite()
    bea = visit(script=settings(), url=link, **PHONE)
    bea.sees("What should the others call you?")
    bea.page.get_by_role("textbox", name="Your name").fill("Bea")
    bea.press("Add a player on this device")
    bea.page.get_by_role("textbox", name="Player 2 on this device").fill("Abuela")
    bea.press("Done")
    expect(ana.players).to_contain_text("Abuela")

    ana.page.go_back()
    ana.page.get_by_role("dialog", name="Leave your room?").get_by_text("Leave", exact=True).click()
    bea.sees("The host has left")
    ana.press("Return to your room")
    expect(ana.players).to_contain_text("Abuela")
    play_on(*begin([ana, bea]), lines=10)

    cruz = visit(script=settings(name="Cruz"), url=link, **PHONE)
    cruz.press("Play as Green")
    ana.page.set_viewport_size({"width": 390, "height": 664})
    expect(ana.button("Someone asks for a seat")).to_be_visible()
    assert round(ana.page.locator("#board").bounding_box()["width"]) == 390
    ana.press("Someone asks for a seat", "Let them in")
    ana.page.set_viewport_size(PHONE["viewport"])
    expect(cruz.log).to_contain_text("You take the seat of Lime.")
    play_on(ana, bea, cruz, lines=10)

    # A phone tells the page that it is hidden, and then freezes it.
    bea.page.evaluate(SET_HIDDEN, True)
    ana.sees("Bea and Abuela stepped away")
    debugger = bea.context.new_cdp_session(bea.page)
    debugger.send("Debugger.enable")
    debugger.send("Debugger.pause")
    ana.say("¿Estáis?")
    expect(ana.chat).to_contain_text("Not delivered yet to Bea")
    debugger.send("Debugger.disable")
    bea.page.evaluate(SET_HIDDEN, False)
    expect(bea.chat).to_have_text("Ana: ¿Estáis?")

    cruz.context.close()
    spare = visit(script=settings(), url=link, **PHONE)
    spare.press("I am Cruz")
    for friend in (ana, bea):
        friend.press("Let them in")
    expect(spare.log).to_contain_text("another device")
    spare.press("Menu")
    spare.page.get_by_role("textbox", name="Your name").fill("Crucita")
    spare.press("Close")
    expect(ana.log).to_contain_text("Cruz is now called Crucita.")
    play_on(spare, ana, bea, lines=10)

    path = tmp_path / "family.json"
    path.write_text(record.write(spare.exported()))
    report = verify.report(path)
    assert "green went to a latecomer" in report
    assert "green moved to another device" in report
