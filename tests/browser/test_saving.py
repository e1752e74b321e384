import json

import pytest
from playwright.sync_api import expect

from parchis.match import record
from parchis.match.record.encoding import pack
from parchis.match.record.limits import MAX_ROLLS
from tests import chromium
from tests.browser.friends import settings
from tests.browser.visitor import PHONE, Visitor
from tests.long_games import local_game
from tests.support import CAPTURE, match_at, played, stuck_in_the_nest

FINISHED = played("fast")


@pytest.mark.service_worker
def test_a_reload_a_closed_tab_and_a_turned_phone_keep_a_pending_20(visit):
    you = visit(**PHONE).load(match_at(CAPTURE, "roll 4"))
    you.play(1)
    lines, moves = you.lines(), you.moves.all_text_contents()
    assert lines[-1] == "You count 20."

    you.page.set_viewport_size({"width": 844, "height": 390})
    expect(you.moves).to_have_text(moves)
    you.page.reload()
    expect(you.moves).to_have_text(moves)
    assert you.lines() == lines
    you.page.close()
    again = you.new_tab()
    expect(again.moves).to_have_text(moves)
    assert again.lines() == lines


def test_a_reload_while_the_dice_tumble_gives_no_new_roll(visit):
    start = "two-dice yellow=2,10,20,30 red=0,0,0,0 turn=yellow"
    you = visit().load(match_at(start), "Slow")
    you.roll.click()
    you.page.locator(".die:not(.unrolled)").first.wait_for()
    you.page.reload()
    expect(you.moves).to_have_count(4)
    expect(you.roll).to_be_disabled()
    expect(you.log.get_by_text("You rolled")).to_have_count(1)


def test_settings_are_remembered_and_one_bad_value_costs_only_itself(visit):
    you = visit()
    you.call_yourself("Tía")
    you.tick("Two dice")
    you.choose("Speed", "Slow")
    you.page.evaluate("""() => {
        const key = Object.keys(localStorage).find((name) => name.endsWith("settings"));
        localStorage[key] = localStorage[key].replace('"slow"', '{"a": 1}');
    }""")
    again = you.new_tab()
    again.sees("4 players · Two dice")
    again.press("Settings")
    expect(again.page.get_by_role("textbox", name="Your name")).to_have_value("Tía")
    expect(again.page.get_by_role("combobox", name="Speed")).to_have_value("normal")


def test_looking_at_another_preset_does_not_lose_house_rules(visit):
    you = visit()
    you.press("House rules")
    you.page.get_by_role("checkbox", name="You must capture").check()
    you.press("Done")
    you.tick("Two dice")
    you.page.reload()
    you.tick("One die")
    assert you.start().exported().table.rules.nearest_preset() == (
        "one-die",
        {"compulsory_capture": True},
    )


def test_a_finished_game_is_listed_replayed_shared_and_deleted(visit):
    you = visit()
    you.import_file(record.write(FINISHED).replace("\n", "\r\n").encode("utf-16"))
    you.press("Close replay", "My games", "Replay", "Next step", "Next step", "Previous step")
    you.sees(f"Step 1 of {len(FINISHED.log)}")
    you.press("To the end")
    you.sees(" wins!")
    lines = you.lines()

    you.press("Menu", "Share")
    friend = visit(url=you.page.get_by_role("textbox", name="Link to the game").input_value())
    friend.press("To the end")
    friend.sees(" wins!")
    assert friend.lines() == lines
    assert friend.exported().log == FINISHED.log

    for _ in range(2):
        you.page.keyboard.press("Escape")
    for tab in (you, friend):
        tab.press("Previous step")
        step = f"Step {len(FINISHED.log) - 1} of"
        tab.sees(step)
        tab.page.reload()
        tab.sees(step)

    you.press("Close replay", "My games")
    you.button("Delete").dblclick()
    you.press("Undo", "Close", "My games", "Delete", "Close", "My games")
    you.sees("No games yet")


def test_an_import_never_replaces_a_stored_game(visit):
    you = visit()
    another = played("two-dice", entries=40)
    for match in (
        played("fast", entries=40),
        FINISHED,
        FINISHED,
        played("fast", entries=9),
        another,
    ):
        assert match.id == FINISHED.id
        you.import_file(record.write(match).encode())
        you.press("Close replay")
    for data, cause in (
        (b"[" * 500_000 + b"parchis-game", "not a Parchís game"),
        (b"parchis-game \x92", "another encoding"),
        (b"", "not a Parchís game"),
    ):
        you.import_file(data)
        you.sees(cause)
    expect(you.page.get_by_role("dialog").get_by_role("listitem")).to_contain_text(
        ["Unfinished", "Won by"]
    )
    expect(you.page.get_by_role("dialog").get_by_role("listitem")).to_have_count(2)


def test_a_broken_link_says_so_and_leaves_the_first_screen_working(visit, host):
    you = visit(url=f"{host.url}#game=eNqrVg")
    you.sees("That link is damaged")
    you.start()


FULL = """
    const full = () => { throw new DOMException("full", "QuotaExceededError"); };
    IDBObjectStore.prototype.put = Storage.prototype.setItem = full;
"""
BLOCKED = """
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, {
            get() { throw new DOMException("blocked", "SecurityError"); },
        });
    }
"""


@pytest.mark.parametrize("script", [FULL, BLOCKED], ids=["full", "blocked"])
@pytest.mark.service_worker
def test_without_storage_the_game_plays_on_and_says_so(visit, script):
    you = visit(script=script).start()
    you.play(6)
    you.sees("cannot save")
    assert len(you.exported().log) > 6

    you.press("Menu", "New game")
    you.switch_on("You must capture")
    you.page.evaluate("location.hash = 'rules=one-die~red~0~clockwise~~1'")
    you.press("Save and use", "Close", "House rules", "Use My rules")
    expect(you.checkbox("You must capture")).to_be_checked()
    you.press("Done")
    you.import_file(record.write(FINISHED).encode())
    you.sees("could not be saved")
    you.press("Close", "Menu", "Add to My games")
    expect(you.page.get_by_role("dialog")).to_contain_text("could not be saved")


def test_with_site_data_blocked_in_the_browser_itself(browser, host, tmp_path):
    """Unlike a script, this setting reaches Python's worker too."""
    preferences = tmp_path / "profile" / "Default" / "Preferences"
    preferences.parent.mkdir(parents=True)
    preferences.write_text('{"profile": {"default_content_setting_values": {"cookies": 2}}}')
    with browser.browser_type.launch_persistent_context(
        tmp_path / "profile", locale="en-GB", **chromium.options(*chromium.CHEAP)
    ) as context:
        you = Visitor(context, host.url).start()
        you.play(2)
        you.sees("cannot save")


def test_a_tab_that_fell_behind_catches_up_instead_of_overwriting(visit):
    first = visit().load(match_at(CAPTURE, "roll 4"))
    second = first.new_tab()
    expect(second.moves).to_have_count(2)
    first.play(1)

    second.moves.last.click()
    second.sees("went on in another tab")
    assert second.lines() == first.lines()
    second.play(1)
    first.page.reload()
    first.prompt.wait_for()
    assert first.lines() == second.lines()

    def delete_and_play_on():
        second.press("Delete")
        second.sees("Deleted")
        first.play(1)
        first.sees("was deleted from My games")

    def save_again():
        first.press("Save it again")
        expect(first.page.locator("#unsaved")).to_be_hidden()

    def reopen_my_games():
        second.page.keyboard.press("Escape")
        second.press("My games")

    second.press("Menu", "New game", "My games")
    delete_and_play_on()
    reopen_my_games()
    second.sees("No games yet")
    save_again()
    reopen_my_games()
    second.sees("Unfinished")

    delete_and_play_on()
    second.press("Undo")
    second.sees("Unfinished")
    save_again()
    reopen_my_games()
    expect(second.page.get_by_role("dialog").get_by_role("listitem")).to_have_count(1)


def test_two_tabs_each_return_to_their_own_game(visit):
    first = visit().ready()
    second = first.new_tab().ready()
    games = [tab.start().exported().id for tab in (first, second)]
    for tab in (first, second):
        tab.play(2)
        tab.page.reload()
        tab.prompt.wait_for()
    assert [tab.exported().id for tab in (first, second)] == games
    assert games[0] != games[1]


def test_a_backup_carries_everything_to_another_device_and_costs_it_nothing(visit):
    asked = (
        "if (navigator.storage) navigator.storage.persist = async () => (window.persisted = true)"
    )
    you = visit(script=asked)
    you.call_yourself("Tía")
    you.switch_on("You must capture", saved_as="Abuela")
    game = you.start().exported()
    assert you.page.evaluate("window.persisted")
    you.press("Menu", "New game", "My games")
    with you.page.expect_download() as download:
        you.press("Back up everything")

    other = visit()
    other.switch_on("Play on after the winner")
    other.import_file(download.value.path().read_bytes())
    other.sees("Games added: 1")
    other.press("Continue")
    other.prompt.wait_for()
    assert record.write(other.exported()) == record.write(game)
    other.press("Menu", "New game")
    with other.setting("textbox", "Your name") as name:
        expect(name).to_have_value("Tía")
    other.press("House rules")
    expect(other.checkbox("You must capture")).to_be_checked()
    expect(other.button("Use Abuela")).to_be_visible()
    other.press("Use My rules")
    expect(other.checkbox("Play on after the winner")).to_be_checked()


def test_a_long_game_shows_progress_and_a_longer_one_is_refused(visit, host):
    you = visit(url=f"{host.url}#game={pack(stuck_in_the_nest(MAX_ROLLS + 1))}")
    you.sees("That game is too long")
    you.import_file(stuck_in_the_nest(MAX_ROLLS).encode())
    you.sees(f"Step 0 of {MAX_ROLLS + 1:,}")
    assert you.page.locator("#long-game progress").evaluate("(bar) => bar.value") > 0


def test_a_long_game_is_played_on_and_undone_with_its_whole_log(visit, browser):
    match = local_game(1500)
    you = visit(script=settings(forced_moves=False)).load(match)
    lines = you.page.locator("#log p")
    you.play(0)
    before = lines.all_text_contents()
    assert you.page.locator("#log .distant").count() > 2
    browser.start_tracing(page=you.page, categories=["devtools.timeline"])
    you.play(4)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = [each["args"].get("elementCount", 0) for each in events if "args" in each]
    assert 0 < max(restyled) < 400, "a move restyles the whole page"
    you.page.locator("#undo").click()
    expect(you.page.locator("#redo")).to_be_visible()
    undone = lines.all_text_contents()
    assert undone[: len(before) - 50] == before[:-50]
    you.page.reload()
    you.play(0)
    assert lines.all_text_contents() == undone
