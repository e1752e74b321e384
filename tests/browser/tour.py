"""A visit to every screen, with the longest names and verdicts."""

import re

from playwright.sync_api import expect

from parchis.ai.puzzle import Puzzle
from parchis.app.puzzles.link import fragment
from tests.app.catalogues import entries
from tests.browser.friends import play_on, settings
from tests.browser.layout import LONGEST_NAME
from tests.support import match_at

LATE = "one-die yellow=55,62,68,72 red=20,26,30,40 turn=yellow"
WORDY_PUZZLE = "parques yellow=9,20,30,44 red=0,0,40,40 turn=yellow|2,2|9+2,20+2|30+2,44+2"
LONG_LINE = "¿Empezamos ya o esperamos a que la abuela encuentre las gafas y vuelva de la cocina?"
SET_TEXT = "(elements, text) => elements.forEach((each) => { each.textContent = text; })"


class Tourist:
    def __init__(self, visit, language, words):
        options = {"viewport": {"width": 390, "height": 664}, "locale": language}
        script = settings(danger=True, name=LONGEST_NAME, players=2)
        self.you = visit(script=script, **options).ready()
        self.page, self.words = self.you.page, words

    def press(self, *keys):
        """By the key of a phrase, or by an id."""
        for key in keys:
            button = self.page.locator(key) if key[0] == "#" else self.you.button(self.words(key))
            button.last.click()

    def at(self, name, selector):
        self.page.locator(selector).first.wait_for()
        return self.you, name

    def put_longest(self, selector, keys):
        """Where the dice choose among phrases, show the one that needs most room."""
        phrases = [self.words(key) for key in entries("en") if re.fullmatch(keys, key)]
        shown = self.page.locator(selector)
        shown.first.wait_for()
        shown.evaluate_all(SET_TEXT, max(phrases, key=len))


def tour(visit, language, words):
    """Yields the visitor and the screen's name at each."""
    tourist = Tourist(visit, language, words)
    yield from _before_a_game(tourist)
    yield from _on_one_device(tourist)
    yield from _online(tourist, visit)


def _before_a_game(tourist):
    page, press, at = tourist.page, tourist.press, tourist.at
    yield at("first screen", "#play-computer")
    press("#open-languages")
    yield at("languages", "#languages [lang]")
    press("close", "settings")
    yield at("settings", "#preferences select")
    press("close", "#open-next-game")
    yield at("next game", "#fields select")
    press("house")
    page.locator("#save-rules input").fill("Abuela")
    press("house-save")
    yield at("house rules", "#saved-rules li")
    page.locator("#saved-rules button").nth(1).click()
    yield at("sharing", "#sharing[open]")
    link = page.locator("#sharing input").input_value()
    press("close", "done", "next-done")
    page.goto(link)
    yield at("offered rules", "#offered li")
    press("house-accept", "learning")
    yield at("learning", "#learn")
    press("guide")
    yield at("guide", "#guide li")
    press("learn")
    yield at("tutorial", "#roll:enabled")
    press("menu")
    yield at("menu", "#preferences select")
    press("new-game")
    page.goto(f"{tourist.you.url}#{fragment(Puzzle.parse(WORDY_PUZZLE))}")
    yield at("a puzzle", "#moves button")
    press("#answer")
    yield at("its answer", "#buttons button")
    press("puzzle-done")


def _on_one_device(tourist):
    you, press, at = tourist.you, tourist.press, tourist.at
    press("#play-people")
    yield at("who is playing", "#party-question")
    press("#party-question [data-party]")
    yield at("the players", "#party input")
    press("#play-party", "menu", "new-game")

    actions = ("roll 2", "move 55 2", "roll 1", "move 20 1", "roll 1")
    you.add(match_at(LATE, *actions, names={"yellow": LONGEST_NAME}))
    yield at("replay", "#replay")
    press("play-on")
    yield at("playing on", "#play-on select")
    press("cancel", "replay-close", "#continue", "hint")
    yield at("a hint", "#moves .primary")
    press("#history")
    yield at("the log", "#whole-log #log")
    press("close", "menu", "whereabouts")
    yield at("the pieces", "#whereabouts h3")
    press("close")
    play_on(you)
    tourist.put_longest("#highlight b", "highlight-title-.+")
    yield at("results", "#results li")
    press("review")
    tourist.put_longest("#review td:nth-child(2)", "grade-.+")
    tourist.put_longest("#review td:nth-child(3)", "luck-(very-)?(bad|ordinary|good)")
    yield at("review", "#review table")
    press("#review [data-close]", "new-game", "games")
    yield at("my games", "#games li")
    press("stats")
    yield at("statistics", ".bars")
    press("#statistics [data-close]", "close")


def _has_the_full_width(page):
    expect(page.locator("canvas")).to_have_js_property("clientWidth", page.viewport_size["width"])


def _say(friend):
    box = friend.page.locator("#message")
    box.fill(LONG_LINE)
    box.press("Enter")


def _online(tourist, visit):
    page, press, at = tourist.page, tourist.press, tourist.at
    press("#open-joining", "join")
    yield at("a notice", "#notice p")
    press("close", "quick")
    yield at("strangers", "#strangers[open]")
    press("quick-accept")
    tourist.you.sees(tourist.words("quick-seeking", rules="", players=2, n=1).partition("\n")[0])
    yield at("quick match", "#banner")

    press("room-leave", "invite")
    link = page.locator("#invitation input")
    expect(link).not_to_have_value("")
    friend = visit(script=settings(name=LONGEST_NAME[::-1]), url=link.input_value())
    _say(friend)
    page.locator("#chat p").first.wait_for(state="attached")
    yield at("lobby", "#seats li + li")
    press("#open-rules")
    yield at("the room's rules", "#room-rules li")
    press("done", "room-invite")
    yield at("inviting", "#inviting .qr svg")
    press("room-direct")
    yield at("direct invitation", "#direct .qr svg")
    press("close", "room-start")
    page.locator("#log p").first.wait_for()
    press("voice-on")
    _say(friend)
    yield at("an online game", ".bubble")
    _has_the_full_width(page)
    press("fair")
    yield at("fair dice", "#fair li")
    press("close", "chat-open")
    yield at("chat", "#phrases button")
    press("close")
    friend.context.close()
    yield at("paused", "#banner button:visible")
    _has_the_full_width(page)
    press("menu", "room-leave")
    yield at("quitting", "#quitting[open]")
