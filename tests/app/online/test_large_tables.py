"""Five to eight people, and the games that came with their boards."""

import pytest

from parchis.ai.levels import VERSIONS
from parchis.engine.rules import PRESETS, Rules
from parchis.match import record
from parchis.net.consensus.ledger import audit
from parchis.tools.commands import signatures, verify
from tests.net.node import is_genuine

EIGHT = ("Ana", "Bea", "Cruz", "Dani", "Eva", "Fede", "Gala", "Hugo")


def choose(internet, page, **settings):
    page.settings |= settings
    page.send("apply_settings")
    internet.run()


def add_computer(internet, host):
    message = host.room["lobby"]["addComputer"]["message"]
    host.send("set_level", colour=message["colour"], value=message["value"])
    internet.run()


def test_eight_come_by_one_link_chat_finish_and_play_again(
    internet, short_games, tmp_path, monkeypatch
):
    ana, *_, hugo = eight = internet.gather(*EIGHT, players=4, watchers=True)
    assert (sorted(hugo.seats), hugo.room["lobby"]["switches"]["board"]) == ([*EIGHT], 8)
    ninth = internet.join(ana.code, "Inés")
    assert ninth.banner == "This table is full: eight can play. You can watch when it starts."
    ana.send("begin")
    internet.run()
    hugo.send("say", text="hola")
    internet.finish(*eight)
    assert all(page.chat == [("hola", "")] for page in eight)
    assert ninth.game.log == ana.game.log

    monkeypatch.setattr(signatures, "is_genuine", lambda note: is_genuine(str(note)))
    (tmp_path / "game.json").write_text(record.write(hugo.game))
    assert "Rolls that left someone out: none" in verify.report(tmp_path / "game.json")

    first = ana.game
    for page in reversed(eight):
        page.send("rematch")
    internet.run(4)
    assert ana.game.id != first.id
    assert {(s.colour, s.name) for s in ana.game.table.seats} == {
        (s.colour, s.name) for s in first.table.seats
    }


def test_the_host_adds_computers_up_to_eight_seats_and_chooses_the_board(internet):
    ana, bea = internet.gather("Ana", "Bea")
    choose(internet, ana, board=6)
    assert bea.room["lobby"]["colours"] == ["yellow", "green"]
    choose(internet, ana, board=4)
    for _ in range(3):
        add_computer(internet, ana)
    assert ana.room["lobby"]["board"] == {"options": [[4, "For 6"], [8, "For 8"]], "value": 4}
    for _ in range(3):
        add_computer(internet, ana)
    lobby = ana.room["lobby"]
    assert (len(bea.seats), lobby["addComputer"], lobby["ownRules"]) == (8, None, True)


def test_partners_are_listed_together(internet):
    ana, bea = internet.gather("Ana", "Bea", players=6, teams=True)
    rows = [(seat["colour"], seat["note"][:6]) for seat in bea.room["lobby"]["seats"]]
    assert rows == [
        *(("yellow", "Team 1"), ("green", "Team 1"), ("blue", "Team 2"), ("orange", "Team 2")),
        *(("red", "Team 3"), ("purple", "Team 3")),
    ]
    assert ana.seats[:2] == ["Ana", "Bea"]


@pytest.mark.parametrize(("preset", "players"), [("parques", 3), ("sprint", 6), ("sprint", 8)])
def test_expert_and_hints_are_in_every_kind_of_game(internet, preset, players):
    seats = {f"seat{n}": "expert" for n in range(2, 9)}
    rules = PRESETS[preset].values() | {"pieces_out": 2}
    ana, bea = internet.gather("Ana", "Bea", players=players, hints=True, **rules, **seats)
    lobby = ana.room["lobby"]
    menu = next(seat["menu"] for seat in lobby["seats"] if seat["name"] not in ("Ana", "Bea"))
    assert (menu["message"]["value"], "expert" in menu["options"]) == ("expert", True)
    assert "Hints for everyone: yes" in lobby["rules"]
    ana.send("begin")
    internet.run()
    internet.play(lambda: len(bea.log) > 4 * players and bea.frame.get("hint"))
    assert bea.act("hint")[0]["frame"]["detail"].startswith("Best:")
    game = bea.game
    assert {seat.version for seat in game.table.seats if seat.level} == {VERSIONS["expert"]}
    assert not audit(game, lambda note: True, checks_computer=True).unrepeated


def test_a_fifth_player_brings_the_suggestion_of_a_shorter_game(internet):
    [ana] = internet.gather("Ana", players=4)
    [for_four] = ana.room["lobby"]["length"]
    bea = internet.join(ana.code, "Bea")
    bea.send("set_companions", names=[*"XYZ"])
    internet.run()
    for_five, suggestion = ana.room["lobby"]["length"]
    assert for_five != for_four
    assert ("Sprint" in suggestion, ana.banner.endswith(suggestion)) == (True, True)
    assert bea.room["lobby"]["length"] == [for_five]
    choose(internet, ana, capture_bonus=False)
    assert "hardly" in ana.room["lobby"]["length"][0]


@pytest.mark.parametrize(("preset", "players", "board"), [("sprint", 8, 8), ("parques", 5, 6)])
def test_quick_match_seats_those_who_chose_the_same_game(internet, preset, players, board):
    other = internet.page("Other", players=players)
    chosen = {"preset": preset, **PRESETS[preset].values(), "players": players}
    # Ids are as long as real keys, since a call has to name them all.
    pages = [internet.page(name.ljust(87, "x"), **chosen) for name in EIGHT[:players]]
    for page in (other, *pages):
        page.send("quick_match")
    internet.run(8)
    table = pages[-1].game.table
    assert (table.rules, len(table.people)) == (Rules.preset(preset, {"board": board}), players)
    assert other.screen == "lobby"
