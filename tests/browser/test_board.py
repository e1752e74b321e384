"""The board for eight on a phone: its view, its taps, its themes and the seats round it."""

from itertools import combinations

from playwright.sync_api import expect

from parchis.app.view.geometry import geometry_of
from parchis.engine.board import BOARDS
from tests.browser.visitor import PHONE
from tests.support import match_at

BOARD = BOARDS[8]
GEOMETRY = geometry_of(BOARD)
RIVALS = " ".join(f"{colour}=0,0,0,0" for colour in BOARD.colours[1:])
FAR_APART = f"one-die,board=8,teams=true yellow=0,0,2,66 {RIVALS} turn=yellow"
NAMES = {str(colour): "Abuela Concepción" for colour in BOARD.colours}

# Where the canvas now draws a point of the board.
ON_SCREEN = """(canvas, [x, y]) => {
  const point = canvas.getContext("2d").getTransform().transformPoint({ x, y });
  const scale = canvas.clientWidth / canvas.width;
  return { x: point.x * scale, y: point.y * scale };
}"""
PAINT_AT = """(canvas, [x, y]) => {
  const ctx = canvas.getContext("2d");
  const point = ctx.getTransform().transformPoint({ x, y });
  return [...ctx.getImageData(point.x, point.y, 1, 1).data.slice(0, 3)];
}"""


def apart(one, other):
    return any(
        a[start] + a[extent] <= b[start]
        for a, b in ((one, other), (other, one))
        for start, extent in (("x", "width"), ("y", "height"))
    )


def test_the_view_comes_in_on_a_move_and_the_seats_keep_clear(visit):
    you = visit(**PHONE, device_scale_factor=1, reduced_motion="reduce")
    you.load(match_at(FAR_APART, "roll 3", names=NAMES))
    page, canvas = you.page, you.page.locator("canvas")

    def at(square):
        you.picture()
        return canvas.evaluate(ON_SCREEN, GEOMETRY.squares[square].rest)

    def square_height():
        return at(6)["y"] - at(7)["y"]

    for width, height in ((1440, 900), (320, 568), (390, 664)):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(
            "(c) => Math.abs(c.width - c.clientWidth) <= 1", arg=canvas.element_handle()
        )
        expect(page.locator("#zoom")).to_be_visible(visible=width < 1000)
        if you.button("Show the whole board").is_visible():
            you.press("Show the whole board")
        you.picture()
        seats = [seat.bounding_box() for seat in page.locator(".seat").all()]
        assert len(seats) == 8
        assert all(apart(*pair) for pair in combinations([*seats, canvas.bounding_box()], 2))
        assert all(0 <= box["x"] <= width - box["width"] for box in seats)

    whole = square_height()
    you.press("Zoom in on the moves")
    assert square_height() > 2 * whole
    you.press("Show the whole board")
    assert square_height() == whole
    you.press("Zoom in on the moves")
    you.moves.last.focus()
    page.wait_for_function(
        f"([canvas, point]) => ({ON_SCREEN})(canvas, point).y > 0",
        arg=[canvas.element_handle(), GEOMETRY.squares[70].rest],
    )
    canvas.tap(position=at(70))
    you.sees("Tap the piece again")
    canvas.tap(position=at(73))
    you.sees("You moved from 70 to 73.")
    you.roll.wait_for()
    assert square_height() == whole

    def brightness():
        you.picture()
        return sum(canvas.evaluate(PAINT_AT, GEOMETRY.squares[20].rest))

    by_day = brightness()
    page.emulate_media(color_scheme="dark")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert brightness() < by_day / 3
