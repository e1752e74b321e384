"""Each board's screens with a full table and the longest names. The tour has all the others."""

import pytest
from playwright.sync_api import expect

from parchis.engine.board import BOARDS
from tests.browser import layout
from tests.browser.friends import settings
from tests.support import match_at


def full_table(arms, yours, *actions):
    colours = [str(colour) for colour in BOARDS[arms].colours]
    rivals = " ".join(f"{colour}=0,0,0,2" for colour in colours[1:])
    return match_at(
        f"two-dice,board={arms} yellow={yours} {rivals} turn=yellow",
        *actions,
        levels=dict.fromkeys(colours),
        names=dict.fromkeys(colours, layout.LONGEST_NAME),
        timer=60,
    )


@pytest.mark.parametrize("arms", BOARDS)
def test_nothing_is_covered_or_cut_off_in_a_choice_or_at_the_end(visit, arms):
    board = BOARDS[arms]
    you = visit(script=settings(flat=arms == 6), reduced_motion="reduce")
    # A capture, a barrier and a way into the column: the longest words that a button has.
    you.load(full_table(arms, f"9,12,16,{board.last_on_circuit}", "roll 3 4"))
    expect(you.moves).to_have_count(4)
    assert not layout.faults(you.page)

    you.press("Menu")
    you.choose("Language", "Español")
    you.press("Cerrar")
    you.sees("Entrar al pasillo")
    assert not layout.faults(you.page)

    you.press("Menú", "Nueva partida")
    you.add(full_table(arms, ",".join(map(str, [board.goal - 3, *[board.goal] * 3])), "roll 3 4"))
    you.page.locator("#replay-close").click()
    you.page.locator("#continue").click()
    expect(you.page.locator("#podium li")).to_have_count(arms)
    assert not layout.faults(you.page)
