"""The table in a lobby, as people come and go and the host changes it."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parchis.engine import Colour, Rules
from parchis.engine.board import BOARDS, COLOURS, board_for
from parchis.engine.errors import InputError
from parchis.engine.positions import check_colours
from parchis.match.table import Seat, Table
from parchis.net import saved_room
from parchis.net.compatibility import as_hosted_here
from parchis.net.lobby import placement, seating
from parchis.net.lobby.hosting import Hosting
from parchis.net.mesh import Peer
from parchis.net.wire import packets
from parchis.net.wire.packets import Lobby, Status
from tests.net.node import key_of

COMMITMENT = "c" * 24


class Host:
    def __init__(self, players=2, level="easy", **switches):
        rules = Rules(**switches)
        own, *others = rules.gameboard.spread(players)
        seats = [Seat(own, "ana", None, key_of("ana"), COMMITMENT)]
        seats += (Seat(colour, level=level) for colour in others)
        self.hosting = Hosting(Lobby(1, as_hosted_here(Table(rules, tuple(seats)))), 0)
        self.peers = {}

    @property
    def table(self):
        return self.hosting.lobby.table

    @property
    def seats(self):
        return {str(seat.colour): seat.name or seat.level for seat in self.table.seats}

    @property
    def teams(self):
        seats, opposite = self.table.seats, self.table.rules.gameboard.opposite
        names = {seat.colour: seat.name or seat.level for seat in seats}
        return {frozenset({name, names[opposite(colour)]}) for colour, name in names.items()}

    def hear(self, *names, **said):
        for name in names:
            status = Status(name, (), name, waiting=True, commitment=COMMITMENT, **said)
            self.peers[key_of(name)] = Peer(1, status, (), 0, is_relayed=False)
            for _ in range(2):  # A seat that one device gives up goes to another on the next tick.
                self.hosting.update_seats(["ana"], self.peers, (), 0)

    def set_rules(self, **switches):
        self.hosting.arrange(replace(self.table, rules=replace(self.table.rules, **switches)))

    def add_computer(self):
        if (colour := seating.empty_colour(self.table)) is not None:
            self.hosting.set_level(colour, "hard")


def test_the_board_grows_with_a_fifth_and_a_seventh_person_and_nobody_changes_colour():
    host, boards = Host(4), []
    for name in "bcdefghi":
        before = {seat.name: seat.colour for seat in host.table.people}
        host.hear(name)
        assert before.items() <= {seat.name: seat.colour for seat in host.table.people}.items()
        boards.append(host.table.rules.board)
    assert boards == [4, 4, 4, 6, 6, 8, 8, 8]
    assert key_of("i") not in [seat.key for seat in host.table.seats]


def test_it_shrinks_again_whoever_leaves():
    host = Host(4)
    host.hear(*"bcde")
    host.hear("b", gone=True)
    assert host.table.rules.board == 4
    assert host.seats == {"yellow": "ana", "blue": "c", "red": "e", "green": "d"}
    host.hear("e", gone=True)
    assert host.seats["red"] == "easy"


def test_a_board_that_the_host_asked_for_stays_and_its_players_sit_evenly():
    host = Host()
    host.hosting.want_board(6)
    assert list(host.seats) == ["yellow", "green"]
    host.hear(*"bc")
    assert list(host.seats) == ["yellow", "red", "orange"]
    host.hear(*"defg")
    assert host.table.rules.board == 8
    host.hear(*"cdefg", gone=True)
    assert (host.table.rules.board, list(host.seats)) == (6, ["yellow", "green"])


def test_colours_that_the_host_chose_stay():
    host = Host(board=8)
    host.hear("b")
    host.hosting.swap(Colour.ORANGE, Colour.BLUE)
    host.hear("c")
    assert host.seats == {"yellow": "ana", "blue": "b", "orange": "c"}


def test_partners_stay_together_as_the_board_changes():
    host = Host(4, teams=True)
    host.hear(*"bcd")
    first = host.teams
    host.hear("e")
    assert host.teams == first | {frozenset({"e", "medium"})}
    host.hear(*"fgh")
    assert host.teams == first | {frozenset("ef"), frozenset("gh")}
    host.hear(*"eg", gone=True)
    assert (host.table.rules.board, host.teams) == (6, first | {frozenset("fh")})


def test_computers_join_and_leave_a_game_of_teams_in_pairs():
    host = Host(4, teams=True)
    host.add_computer()
    host.add_computer()
    assert len(host.seats) == 8
    host.hosting.set_level(Colour.BLUE, None)
    assert (len(host.seats), host.table.rules.board) == (6, 6)


def test_expert_keeps_its_seat_under_any_rules():
    host = Host(level="expert")
    host.set_rules(pieces_to_win=2)
    assert host.seats["red"] == "expert"


def test_the_hosts_choices_outlast_a_reload():
    host = Host()
    host.hosting.want_board(6)
    host.hear(*"bcdefg")
    room = saved_room.SavedRoom(lobby=host.hosting.lobby, hosting=host.hosting.saved())
    room = saved_room.read(saved_room.write(room))
    host.hosting = Hosting(room.lobby, 0, room.hosting)
    host.hear(*"bcdefg", gone=True)
    assert (host.table.rules.board, sorted(host.seats.values())) == (6, ["ana", "easy"])


def test_a_table_with_a_colour_that_its_board_lacks_is_refused():
    table = seating.fill(Host().table, Colour.PINK)
    with pytest.raises(InputError, match="has no pink"):
        packets.online_table(packets.parse(packets.write(table)))


_guests, _colours = st.sampled_from("bcdefghij"), st.sampled_from(COLOURS)
_steps = st.one_of(
    st.tuples(st.just("come"), _guests, st.sampled_from([0, 0, 1, 3])),
    st.tuples(st.just("go"), _guests),
    st.tuples(st.just("teams"), st.booleans()),
    st.tuples(st.just("board"), st.sampled_from(list(BOARDS))),
    st.tuples(st.just("level"), _colours, st.sampled_from([None, "hard"])),
    st.tuples(st.just("swap"), st.integers(0, 7), _colours),
)


@settings(max_examples=40)
@given(st.lists(_steps, min_size=10, max_size=30))
def test_the_table_can_always_be_played_and_seats_all_that_it_can(steps):
    host, wanted, is_swapped = Host(4), 4, False
    for step in steps:
        people = [seat.colour for seat in host.table.people]
        match step:
            case "come", name, companions:
                host.hear(name, companions=("x",) * companions)
            case "go", name:
                host.hear(name, gone=True)
            case "teams", teams:
                host.set_rules(teams=teams)
            case "board", wanted:
                host.hosting.want_board(wanted)
            case "level", colour, level if colour not in people:
                host.hosting.set_level(colour, level)
            case "swap", index, colour:
                host.hosting.swap(people[index % len(people)], colour)
                is_swapped = True
        table, colours = host.table, [seat.colour for seat in host.table.seats]
        check_colours(table.rules, colours)
        assert packets.online_table(packets.parse(packets.write(table))) == table
        assert table.seats[0].name == "ana"
        assert table.rules.gameboard is board_for(max(wanted, len(colours)))
        assert is_swapped or placement.is_even(colours, table.rules.gameboard)
        here = sum(1 + len(p.status.companions) for p in host.peers.values() if not p.status.gone)
        assert len(table.people) == min(1 + here, len(COLOURS))
