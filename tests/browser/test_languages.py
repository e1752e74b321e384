import pytest
from playwright.sync_api import expect

from parchis.app.text import Words
from tests.browser import layout, pseudo_language
from tests.browser.tour import tour
from tests.support import CAPTURE, match_at

PHONES = ((320, 568), (390, 664), (667, 331))


def catalogues(host):
    return [path.partition("/")[2] for path in host.requests if path.startswith("languages-")]


def test_the_pseudo_language_is_longer_by_two_fifths():
    text = " ".join(Words("en")(f"fair-{part}") for part in ("how", "check", "silent", "devices"))
    assert len(pseudo_language.lengthened(text)) / len(text) == pytest.approx(1.4, abs=0.02)


def test_no_screen_cuts_off_a_wordier_language(visit, host, online):
    pseudo_language.put_in_place_of_english(host.site)

    def words(key, **values):
        return pseudo_language.lengthened(Words("en")(key, **values))

    screens = tour(visit, "en", words)
    faults = [
        f"{name}: {each}" for you, name in screens for each in layout.faults(you.page, PHONES)
    ]
    assert not faults, "\n".join(faults)


@pytest.mark.service_worker
def test_a_visitor_downloads_their_own_language_and_has_the_others_offline(visit, host):
    host.gate.clear()
    you = visit(locale="ca-ES-valencia", expect_errors=True)
    expect(you.page.locator("html")).to_have_attribute("lang", "ca")
    you.sees(Words("ca")("play-people"))
    assert set(catalogues(host)) - {"ca.json"} == {"ca.page.json"}
    assert catalogues(host).count("ca.page.json") == 1
    host.gate.set()
    you.sees(Words("ca")("offline-ready"))

    host.gone = True
    you.context.new_cdp_session(you.page).send("Network.clearBrowserCache")
    you.page.locator("#open-languages").click()
    you.press("Euskara")
    game = match_at(CAPTURE, "roll 4", "move 6 4")
    you.add(game)
    you.sees(Words("eu")("replay-title"))
    # An import is shown first, and then saved and bookmarked.
    you.page.wait_for_function(
        "(id) => Object.values(sessionStorage).join().includes(id)", arg=game.id
    )
    you.page.reload()
    you.sees(Words("eu")("replay-title"))


def test_the_language_can_be_changed_in_mid_game_unless_it_cannot_be_downloaded(visit, host):
    you = visit(locale="es-MX", expect_errors=True)
    you.press("Idioma", "English")
    you.load(match_at(CAPTURE, "roll 4", "move 6 4"))
    you.press("Menu")
    you.sees("not yet checked by a native speaker")
    host.missing = "gl.json"
    you.choose("Language", "Galego")
    you.sees("That language needs a connection")
    expect(you.page.get_by_role("combobox", name="Language")).to_have_value("en")
    you.choose("Language", "Español")
    you.page.locator("#menu > [data-close]").click()
    you.sees("¡Te comes una ficha roja en la 14!")
    you.sees("Cuentas veinte.")


def test_choosing_parques_in_spanish_brings_the_colombian_words_at_once(visit):
    you = visit(locale="es-ES")
    done = you.page.locator('[data-text="next-done"]').first
    expect(done).to_have_text("Vale")
    with you.next_game("radio", "Parqués") as preset:
        preset.check()
        expect(done).to_have_text("Listo")
