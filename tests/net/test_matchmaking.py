from random import Random

from parchis.net.lobby.matchmaking import MEETING_TIME, Seeker


def seekers(number, players):
    return [Seeker(f"id{n}", players, n / 1000, Random(n).randbytes) for n in range(number)]


def exchange(everyone, start, seconds):
    for tick in range(seconds * 2):
        for seeker in everyone:
            if pin := seeker.tick(start + tick / 2):
                for other in everyone:
                    other.hear(seeker.id, pin.body, pin.secret * (other.id in pin.readers))


def test_tables_form_in_order_of_arrival_and_the_rest_wait():
    everyone = seekers(7, 3)
    exchange(everyone, 1, 4)
    codes = [seeker.call and seeker.call.code for seeker in everyone]
    assert codes == [codes[0]] * 3 + [codes[3]] * 3 + [None]
    assert codes[0] != codes[3]
    assert everyone[6].line() == ["id6"]


def test_two_who_stop_waiting_at_once_meet_at_one_table():
    one, other = both = seekers(2, 4)
    exchange(both, 1, 3)
    assert one.call_now()
    assert other.call_now()
    exchange(both, 4, 3)
    assert one.call.code == other.call.code


def test_a_table_that_never_gathers_is_given_up():
    both = seekers(2, 2)
    exchange(both, 1, 3)
    first = both[0].call.code
    exchange(both, 4, int(MEETING_TIME) + 4)
    assert first not in [seeker.call and seeker.call.code for seeker in both]


def test_bad_notices_are_ignored():
    [seeker] = seekers(1, 2)
    for body in ("", "[", "[1]", "[" * 500, '[1,1,1,["x","id0"]]' + " " * 700):
        seeker.hear("x", body, "")
    seeker.hear("x", '[1,1,1,["x","id0"]]', "not a code")
    assert (seeker.line(), seeker.call) == (["id0"], None)
