from collections import Counter
from random import Random

import pytest

from parchis.match import record


def arrive(internet, name, players):
    page = internet.page(name, players=players)
    page.send("quick_match")
    return page


@pytest.mark.parametrize(("players", "seconds"), [(4, 0), (3, 20)])
def test_200_arrivals_with_drop_outs_end_up_at_proper_tables(internet, players, seconds):
    rng = Random(seconds)
    arrivals = Counter(rng.randint(0, 2 * seconds) for _ in range(200))
    gone, ticks_in_game = set(), Counter()
    for tick in range(2 * seconds + 100):
        for _ in range(arrivals[tick]):
            arrive(internet, f"P{len(internet.pages)}", players)
        for page in internet.pages:
            if page.screen == "lobby" and tick < 2 * seconds + 10 and rng.random() < 0.03:
                gone.add(page.name)
                page.close() if rng.random() < 0.5 else page.send("leave")
                page.report()
            assert page.asleep or len(page.peers()) < players
            # A game that is under way has no more to do with the queue, and is slow to simulate.
            ticks_in_game[page.name] += page.screen == "game"
            page.asleep = ticks_in_game[page.name] > 10
        internet.run(0.5)

    staying = [page for page in internet.pages if page.name not in gone]
    games = {key: record.read(g["text"]) for page in staying for key, g in page.saved.items()}
    seated = Counter(seat.name for match in games.values() for seat in match.table.people)
    assert len(gone) > 10
    assert {len(match.table.people) for match in games.values()} == {players}
    assert set(seated.values()) == {1}
    assert not set(seated) & gone
    assert sum(page.screen != "game" for page in staying) == len(staying) % players


def test_after_20_seconds_those_waiting_can_start_with_the_computer(internet):
    ana, bea, other = (
        arrive(internet, "Ana", 4),
        arrive(internet, "Bea", 4),
        arrive(internet, "C", 3),
    )
    internet.run(10)
    assert ("with you: 2." in ana.banner, "Keep waiting" in ana.buttons) == (True, False)
    internet.run(11)
    ana.press("Keep waiting")
    bea.press("Start with the computer and those waiting")
    other.press("Start with the computer")
    internet.run(5)
    assert [seat["level"] for seat in ana.frame["seats"]].count("Medium") == 2
    assert [seat["level"] for seat in other.frame["seats"]] == ["", "Medium", "Medium"]
    assert not other.is_online


def test_strangers_begin_with_quick_phrases_only_and_muted_voices(internet):
    ana, bea = arrive(internet, "Ana", 2), arrive(internet, "Bea", 2)
    internet.run(6)
    ana.send("trust", trusts=True)
    ana.send("say", text="typed")
    ana.send("say_phrase", phrase="hello")
    internet.run()
    talk = bea.room["chat"]
    assert ([line["text"] for line in talk["lines"]], talk["mayType"]) == (["Hello!"], False)
    assert talk["others"][0]["hushed"]
    assert ana.chat == [("typed", "Hidden from Bea: quick phrases only"), ("Hello!", "")]
    assert ana.game.table.timer == 30


def test_people_who_want_different_tables_learn_of_each_other(internet):
    ana = arrive(internet, "Ana", 4)
    internet.run(5)
    bea = arrive(internet, "Bea", 2)
    internet.run(3)
    assert ana.banner.endswith("Waiting for a table of 2: 1.")
    assert bea.banner.endswith("Waiting for a table of 4: 1.")
    ana.press("Change to a table of 2")
    internet.run(4)
    assert [seat.name for seat in bea.game.table.seats] == ["Ana", "Bea"]


def test_a_reload_returns_to_the_queue(internet):
    ana = arrive(internet, "Ana", 2)
    internet.run()
    ana.close()
    ana.send("return", place=ana.last["bookmark"]["place"])
    internet.run()
    assert (ana.screen, ana.banner.startswith("Looking for players")) == ("lobby", True)
