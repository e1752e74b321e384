"""One tab of the site, driven as a player would: by roles and names."""

from contextlib import contextmanager

from playwright.sync_api import expect

from parchis.app.view.geometry import geometry_of
from parchis.engine.board import USUAL_BOARD
from parchis.match import record

PATIENCE = 30_000
SIZES = ((360, 640), (390, 844), (844, 390), (820, 1180), (1440, 900))
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

# Not by role, which is slow to work out: a game asks for this hundreds of times.
PROMPT = "#roll:enabled, #moves :enabled, #results[open]"
# What a locator waits for before a click, in one call: a control that is still and not covered.
NEXT_PROMPT = """async ([selector, linesBefore, patience]) => {
  let last;
  for (const end = performance.now() + patience; performance.now() < end; ) {
    const lines = document.querySelectorAll("#log p").length;
    const prompt = lines > linesBefore && document.querySelector(selector);
    if (prompt) {
      prompt.scrollIntoViewIfNeeded();
      const box = prompt.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      const isOver = prompt.id === "results";
      const isStill = last?.prompt === prompt && last.x === x && last.y === y;
      if (isOver || (isStill && prompt.contains(document.elementFromPoint(x, y)))) {
        return [x, y, lines, isOver];
      }
      last = { prompt, x, y };
    }
    await new Promise(requestAnimationFrame);
  }
  throw new Error(`Nothing to click after line ${linesBefore} of the log`);
}"""

# By name, the buttons that are a tap away from the first screen, and the dialog that has each.
DEEPER = {
    "House rules": "next-game",
    "Players for Pass and play": "next-game",
    "Join": "joining",
    "Quick match": "joining",
    "How to play": "learning",
    "Learn to play in two minutes": "learning",
    "Statistics": "games",
}

expect.set_options(timeout=PATIENCE)


class Visitor:
    def __init__(self, context, url):
        self.context = context
        self.url = url
        self.page = page = context.new_page()
        self.roll = self.button("Roll")
        self.moves = page.get_by_role("group", name="Moves").get_by_role("button")
        self.log = page.get_by_role("log", name="Game log")
        self.players = page.get_by_role("list", name="Players")
        self.chat = page.get_by_role("log", name="Chat")
        self.results = page.get_by_role("dialog", name="Game over")
        self.prompt = page.locator(PROMPT).first
        page.goto(url)

    def new_tab(self, url=None):
        return Visitor(self.context, url or self.url)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        self.page.bring_to_front()  # A tab behind another gets few frames, which slows clicks.
        for name in names:
            if name in DEEPER:
                self._reach(self.button(name), DEEPER[name])
            self.button(name).click()
            if name == "Done" and self.page.locator("#next-game").is_visible():
                self.button("OK").click()

    def _reach(self, control, dialog):
        """Opens a dialog of the first screen, unless the control is in view. Says if it did."""
        opener = self.page.locator(f"#open-{dialog}")
        control.or_(opener).filter(visible=True).first.wait_for()
        if is_hidden := not control.is_visible():
            opener.click()
        return is_hidden

    @contextmanager
    def _visiting(self, control, dialog):
        self.page.bring_to_front()
        has_opened = self._reach(control, dialog)
        yield control
        if has_opened:
            self.page.keyboard.press("Escape")

    def setting(self, role, name):
        """A control, for the length of a `with` block. It may be under Settings."""
        return self._visiting(self.page.get_by_role(role, name=name), "settings")

    def next_game(self, role, name):
        """Likewise, one that may be among the next game's settings."""
        return self._visiting(self.page.get_by_role(role, name=name, exact=True), "next-game")

    def call_yourself(self, name):
        with self.setting("textbox", "Your name") as box:
            box.fill(name)

    def join(self, code):
        box = self.page.get_by_role("textbox", name="Room code")
        self._reach(box, "joining")
        box.fill(code)
        self.press("Join")

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def choose(self, name, option):
        find = self.next_game if name.startswith("Who plays") else self.setting
        with find("combobox", name) as menu:
            menu.select_option(label=option)

    def tick(self, option):
        with self.next_game("radio", option) as radio:
            radio.check()

    def checkbox(self, name):
        return self.page.get_by_role("checkbox", name=name)

    def switch_on(self, house_rule, saved_as=None):
        self.press("House rules")
        self.checkbox(house_rule).check()
        if saved_as:
            self.page.get_by_role("textbox", name="Name for these rules").fill(saved_as)
            self.press("Save")
        self.press("Done")

    def ready(self):
        expect(self.page.locator("#loading")).to_have_js_property("hidden", True)
        return self

    def start(self, how="Play vs computer"):
        self.choose("Speed", "Instant")
        self.press(how)
        self.prompt.wait_for()
        return self

    def invite(self, name="Ana", preset=None):
        """Open a room, and return its link."""
        self.call_yourself(name)
        if preset:
            self.tick(preset)
        self.press("Invite friends")
        link = self.page.get_by_role("textbox", name="Invite link")
        expect(link).not_to_have_value("")
        return link.input_value()

    def say(self, text):
        box = self.page.get_by_role("textbox", name="Message")
        box.fill(text)
        box.press("Enter")

    def import_file(self, data):
        if not self.button("Import a game").is_visible():
            self.press("My games")
        with self.page.expect_file_chooser() as chooser:
            self.press("Import a game")
        chooser.value.set_files({"name": "game.json", "mimeType": "text/plain", "buffer": data})

    def add(self, match):
        """Import a game, whatever the page's language."""
        file = {"name": "game.json", "mimeType": "text/plain"}
        picker = self.page.locator("#import-file")
        picker.set_input_files({**file, "buffer": record.write(match).encode()})

    def load(self, match, speed="Instant"):
        """Carry on from a prepared game."""
        self.choose("Speed", speed)
        self.import_file(record.write(match).encode())
        self.press("Close replay", "Continue your game")
        expect(self.log).not_to_be_empty()
        return self

    def exported(self):
        self.press("Menu")
        with self.page.expect_download() as download:
            self.press("Export")
        self.press("Close")
        return record.read(download.value.path().read_bytes())

    def lines(self):
        return self.log.locator("p").all_text_contents()

    def play(self, actions=100_000):
        """Roll, or take the first move, until the game is over."""
        self.page.bring_to_front()
        lines = -1
        for left in range(actions, -1, -1):
            x, y, lines, is_over = self.page.evaluate(NEXT_PROMPT, [PROMPT, lines, PATIENCE])
            if is_over or not left:
                return
            self.page.mouse.click(x, y)

    def point(self, square, nudge=(0, 0)):
        """Where a square is on the canvas, for a board that faces yellow."""
        geometry = geometry_of(USUAL_BOARD)
        scale = self.page.locator("canvas").bounding_box()["width"] / (geometry.size + 0.68)
        x, y = geometry.squares[square].centre
        return {"x": (x + nudge[0] + 0.34) * scale, "y": (y + nudge[1] + 0.34) * scale}

    def picture(self):
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        return self.page.locator("canvas").evaluate("(canvas) => canvas.toDataURL()")
