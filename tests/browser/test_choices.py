"""What a player has chosen is kept, or they are told why not."""

import re

from playwright.sync_api import expect

from parchis.engine import Rules
from tests.browser.friends import settings
from tests.browser.visitor import PHONE
from tests.support import match_at

TEAMS = "#rules=two-dice,teams=true~green~15~clockwise~QWJ1ZWxh~1."
CHOICE = "two-dice yellow=0,0,10,30 red=0,0,0,0 turn=yellow"


def test_a_rules_link_loses_neither_its_own_rules_nor_the_players(visit, host):
    you = visit()
    you.tick("2")
    you.switch_on("You must capture")
    you.page.goto(host.url + TEAMS)
    you.press("Save and use")
    you.sees("saved as “My rules”. To fit these rules, the table now has 4 players.")
    table = you.start().exported().table
    assert (table.rules, table.starter) == (Rules.preset("two-dice", {"teams": True}), "green")

    you.press("Menu", "New game", "House rules")
    dialog = you.page.get_by_role("dialog", name="House rules")
    you.press("Back to standard rules")
    expect(dialog.get_by_role("combobox", name="Turn timer")).to_have_value("0")
    expect(dialog.get_by_role("combobox", name="Who starts")).to_have_value("roll-off")
    expect(dialog.get_by_role("checkbox", name="Teams")).not_to_be_checked()
    you.press("Undo")
    expect(dialog.get_by_role("combobox", name="Turn timer")).to_have_value("15")

    you.button("Delete My rules").dblclick()
    you.press("Undo deleting My rules", "Use My rules")
    expect(you.checkbox("You must capture")).to_be_checked()
    expect(you.button("Use Abuela")).to_be_visible()
    you.page.get_by_role("textbox", name="Name for these rules").fill("Tía")
    you.button("Save").dblclick()
    expect(you.button("Use Tía")).to_be_visible()
    you.choose("Who starts", "Green")
    you.press("Done")
    with you.next_game("radio", "2") as two:
        two.check()
        you.sees("Green is not playing now")


def test_the_first_screen_keeps_its_players_and_shows_and_starts_the_rules_as_edited(visit, host):
    host.gate.clear()
    you = visit(script=settings(seat4="person", name4="Ana"))
    you.page.locator("#open-next-game").click()
    for choice in ("Blue", "Yellow", "3", "4"):
        you.tick(choice)
        if choice == "Blue":
            expect(you.page.get_by_role("textbox", name="Name for Green")).to_have_value("Ana")
    you.tick("2")
    expect(you.page.get_by_role("textbox", name="Name for Red")).to_have_value("Ana")

    you.press("OK", "Play vs computer", "Cancel", "House rules")
    host.gate.set()
    you.ready()
    pictures = [you.picture()]
    you.choose("Pieces that begin on the start", "2")
    pictures.append(you.picture())
    you.checkbox("The grey stars").uncheck()
    assert len({*pictures, you.picture()}) == 3
    you.choose("Dice per roll", "2")
    expect(you.page.locator("#fields input[value=one-die]")).to_have_attribute(
        "aria-label", "Custom"
    )
    you.press("Done", "Pass and play")
    you.prompt.wait_for()
    table = you.exported().table
    assert table.rules == Rules(dice=2, pieces_out=2, safe_squares=False)
    assert [seat.name for seat in table.people] == ["", "Ana"]


def test_pass_and_play_starts_at_once_asks_who_is_playing_and_remembers_them(visit):
    you = visit(script=settings(players=3), **PHONE)
    you.press("Pass and play")
    expect(you.roll).to_be_enabled()
    you.press("Choose names and faces")
    for colour, name in (("Yellow", "Ana"), ("Blue", "Bea"), ("Red", "Cruz")):
        you.page.get_by_role("textbox", name=f"Name for {colour}").fill(name)
    you.press("Remove Red", "Add a computer", "Face for Blue", "Swap with Yellow", "Let's play!")
    expect(you.page.locator("#table")).to_contain_text("Strawberry")
    you.press("Menu", "New game", "My games")
    expect(you.page.get_by_role("listitem")).to_have_count(1)

    you.page.reload()
    expect(you.button("Pass and play")).to_have_accessible_description("Bea, Ana")
    you.press("Pass and play", "Change players", "Add Cruz", "Let's play!")
    expect(you.page.locator("#table")).to_contain_text("Cruz")
    seats = [seat.name or seat.level for seat in you.exported().table.seats]
    assert seats == ["Bea", "Ana", "medium", "Cruz"]


def test_a_piece_with_two_destinations_goes_where_the_player_taps(visit):
    you = visit(**PHONE).load(match_at(CHOICE, "roll 1 6"))
    canvas = you.page.locator("canvas")
    for _ in range(2):
        canvas.tap(position=you.point(14))
        expect(you.moves).to_contain_text(["14 → 15", "14 → 20"])
    canvas.tap(position=you.point(20))
    you.sees("You moved from 14 to 20.")


def test_a_held_key_undoes_once_and_keys_and_focus_survive_caps_lock_and_a_reload(visit):
    you = visit().load(match_at(CHOICE, "roll 1 6", timer=60))
    keyboard = you.page.keyboard
    for spent in ("to 15", "to 21"):
        keyboard.press("1")
        you.sees(spent)
    you.prompt.wait_for()
    lines = you.lines()
    for _ in range(5):
        keyboard.down("U")
    keyboard.up("U")
    you.sees("Taken back: 15 → 21")
    keyboard.press("B")
    expect(you.page.get_by_role("dialog", name="Where the pieces are")).to_be_visible()
    keyboard.press("Escape")
    assert you.lines()[-1] == "You moved from 14 to 15."

    clock = you.page.get_by_role("timer")
    expect(clock).to_have_text(re.compile("[1-5][0-8]"))
    you.page.reload()
    assert int(clock.filter(visible=True).inner_text()) <= 58
    you.button("Redo").press("Enter")
    you.sees("to 21")
    expect(you.page.locator("#panel")).to_be_focused()
    you.prompt.wait_for()
    assert you.lines() == lines

    you.press("Menu", "New game")
    expect(you.button("Play vs computer")).to_be_focused()
    you.press("Learn to play in two minutes", "Roll")
    you.sees("Only a 5 brings a piece out")
    you.page.reload()
    you.sees("Only a 5 brings a piece out")
