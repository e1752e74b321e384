import pytest
from playwright.sync_api import expect

from parchis.match.log import Play, Roll
from tests.browser.friends import play_on, settings
from tests.browser.visitor import PHONE, SIZES
from tests.support import CAPTURE, match_at

LAST_MOVE = "one-die yellow=71,72,72,72 red=0,0,0,5 turn=yellow"


@pytest.mark.service_worker
@pytest.mark.parametrize(
    ("preset", "dice", "players", "clicks", "device"),
    [("One die", 1, 4, 20, {}), ("Two dice", 2, 2, 100_000, PHONE)],
)
def test_a_whole_game(visit, preset, dice, players, clicks, device):
    you = visit(**device)
    you.tick(preset)
    you.tick(str(players))
    you.start().play(clicks)
    play_on(you, drawn=False)

    places = you.results.get_by_role("list", name="Places").get_by_role("listitem")
    expect(places).to_have_count(players)
    first = places.first.text_content()
    you.press("Close")
    match = you.exported()
    winner = match.state.places[0]
    assert match.table.rules.dice == dice
    assert str(winner).title() in first

    you.press("Results", "Rematch")
    you.prompt.wait_for()
    assert you.exported().id != match.id


def test_the_form_sets_the_table(visit):
    you = visit()
    you.call_yourself("Tía")
    for option in ("Green", "2", "Side by side", "Fast"):
        you.tick(option)
    you.choose("Who plays Yellow", "Hard")
    you.press("House rules")
    expect(you.page.get_by_role("combobox", name="a 6 counts")).to_be_disabled()
    you.page.get_by_role("checkbox", name="Two of a colour block").uncheck()
    expect(you.page.get_by_role("checkbox", name="must open your barrier")).to_be_disabled()
    you.choose("Who starts", "Green")
    you.choose("Turn timer", "60 seconds")
    you.press("Done", "How to play")
    you.sees("There are no barriers")
    you.press("Close")

    table = you.start().exported().table
    assert [(str(s.colour), s.name, s.level) for s in table.seats] == [
        ("green", "Tía", None),
        ("yellow", "", "hard"),
    ]
    assert table.rules.nearest_preset() == ("fast", {"barriers": False})
    assert (table.starter, table.timer) == ("green", 60)


def test_pass_and_play_names_whose_turn_it_is(visit):
    you = visit().start("Pass and play")
    you.play(12)
    match = you.exported()
    assert len(match.table.people) == 4
    you.sees(f"{str(match.state.turn).title()}'s turn")


def test_your_die_your_nest_and_the_board_all_roll(visit):
    nests = match_at("one-die yellow=0,0,0,0 red=0,0,0,0 turn=yellow", levels={"red": None})
    you = visit(**PHONE).load(nests)
    canvas = you.page.locator("canvas")
    taps = (
        lambda: you.page.get_by_role("group", name="Dice").tap(),
        lambda: canvas.tap(position={"x": 60, "y": 60}),
        lambda: canvas.tap(position=you.point(20)),
    )
    for rolls, tap in enumerate(taps, 1):
        expect(you.roll).to_be_enabled()
        tap()
        expect(you.log.get_by_text("rolled")).to_have_count(rolls)


def test_on_a_flat_tablet_the_moves_face_their_player_and_the_board_stays_still(visit):
    you = visit(script=settings(flat=True), viewport={"width": 768, "height": 1024})
    you.load(match_at(CAPTURE, "roll 4", levels={"red": None}))
    canvas = you.page.locator("canvas")
    board = canvas.bounding_box()
    assert you.moves.first.bounding_box()["y"] >= board["y"] + board["height"]
    you.moves.last.click()
    expect(you.roll).to_be_enabled()
    assert you.roll.bounding_box()["y"] < board["y"]
    turned = "(button) => getComputedStyle(button.closest('.seats')).rotate"
    assert (you.roll.evaluate(turned), canvas.bounding_box()) == ("180deg", board)


def test_the_keyboard_rolls_picks_and_moves(visit):
    you = visit().load(match_at("two-dice yellow=0,0,10,30 red=0,0,0,0 turn=yellow", "roll 1 2"))
    you.page.keyboard.press("ArrowRight")
    expect(you.moves.first).to_contain_text("14 → 16")
    you.page.keyboard.press("2")
    expect(you.moves.first).to_contain_text("14 → 15")
    you.page.keyboard.press("1")
    expect(you.roll).to_be_enabled()
    you.page.keyboard.press("Space")
    expect(you.log.get_by_text("You rolled")).to_have_count(2)
    assert you.exported().log[2:4] == [Play(30, 2), Play(10, 1)]


def test_a_tap_near_a_shared_square_shows_your_move_and_a_second_plays_it(visit):
    you = visit(**PHONE).load(
        match_at("one-die yellow=0,0,8,30 red=0,0,0,42 turn=yellow", "roll 3")
    )
    before = you.picture()
    near = you.point(12, nudge=(0.7, 0.5))
    you.page.locator("canvas").tap(position=near)
    you.sees("Move on: 12 → 15")
    assert you.picture() != before
    you.page.locator("canvas").tap(position=near)
    you.sees("You moved from 12 to 15.")


def test_a_mouse_sees_the_path_on_hover_and_plays_with_one_click(visit):
    you = visit().load(match_at(CAPTURE, "roll 4"))
    before = you.picture()
    you.page.locator("canvas").hover(position=you.point(10))
    assert you.picture() != before
    you.page.locator("canvas").click(position=you.point(10))
    expect(you.button("Bonus: 20")).to_have_attribute("aria-pressed", "true")


def test_tapping_again_never_rolls_or_moves_twice(visit):
    people = {"red": None}
    you = visit().load(match_at(CAPTURE, "roll 4", levels=people), "Slow")
    # All in one task, so that every tap falls inside the first one's animation.
    burst = """(target) => {
        for (let i = 0; i < 5; i++) {
            target.click();
            for (const key of [" ", "1"]) dispatchEvent(new KeyboardEvent("keydown", { key }));
        }
    }"""
    you.moves.first.evaluate(burst)
    you.sees("piece by 20")
    you.moves.first.dblclick()
    expect(you.roll).to_be_enabled()
    you.roll.evaluate(burst)
    you.sees("Red rolled")
    assert [type(entry) for entry in you.exported().log[2:5]] == [Play, Play, Roll]
    assert len(you.log.get_by_text("Red rolled").all()) == 1


def test_a_double_tap_plays_one_move_even_with_no_animation(visit):
    you = visit().load(match_at("two-dice yellow=0,0,10,30 red=0,0,0,0 turn=yellow", "roll 1 2"))
    tap = """(button, detail) => {
        const click = new MouseEvent("click", { detail });
        button.dispatchEvent(Object.defineProperty(click, "timeStamp", { value: 100 * detail }));
    }"""
    you.moves.first.evaluate(tap, 1)
    you.sees("piece by 2")
    you.moves.first.evaluate(tap, 2)
    assert you.exported().state.counts == (2,)


def test_the_timer_hands_the_turn_to_the_computer(visit):
    you = visit()
    you.page.clock.install()
    you.page.reload()
    you.load(match_at(CAPTURE, "roll 4", timer=15))
    expect(you.page.get_by_role("timer")).to_be_visible()
    you.page.clock.run_for(15_000)
    you.sees("You ran out of time")
    you.sees("You captured a red piece")


def test_a_name_stays_text_everywhere(visit):
    name = "<img src=x onerror=alert(1)>&amp;{n}"
    you = visit().load(match_at(LAST_MOVE, "roll 1", names={"yellow": name}, levels={"red": None}))
    expect(you.results.get_by_role("listitem").first).to_contain_text(name)
    expect(you.log).to_contain_text(f"{name} wins!")
    you.press("New game", "My games")
    you.sees(f"Won by {name}")
    expect(you.page.locator("img")).to_have_count(0)


def test_the_board_dice_and_moves_fit_and_the_canvas_is_sharp(visit):
    you = visit(device_scale_factor=2)
    you.load(match_at("two-dice yellow=61,63,65,66 red=0,0,0,40 turn=yellow", "roll 4 2"))
    canvas = you.page.locator("canvas")
    for width, height in SIZES:
        you.page.set_viewport_size({"width": width, "height": height})
        expect(you.moves).to_have_count(4)
        for part in (canvas, you.roll, *you.moves.all()):
            expect(part).to_be_in_viewport(ratio=0.99)
        is_sharp = "(canvas) => Math.abs(canvas.width - 2 * canvas.clientWidth) <= 1"
        you.page.wait_for_function(is_sharp, arg=canvas.element_handle())


def test_nothing_is_drawn_while_idle(visit):
    counting = """
        window.frames_asked = 0;
        const ask = requestAnimationFrame;
        window.requestAnimationFrame = (draw) => (window.frames_asked++, ask(draw));
    """
    you = visit(script=counting).load(match_at(CAPTURE, "roll 4"), "Quick")
    you.play(1)
    # A new button under the resting pointer is hovered a moment later, which draws its move.
    you.page.mouse.move(0, 0)
    you.page.wait_for_timeout(500)  # The pieces that can move are still rising.
    you.picture()
    before = you.page.evaluate("frames_asked")
    you.page.wait_for_timeout(500)
    assert you.page.evaluate("[frames_asked, document.getAnimations().length]") == [before, 0]
