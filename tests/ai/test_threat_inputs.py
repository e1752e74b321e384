import pytest

from parchis.ai.expert import inputs
from parchis.ai.expert.threat_inputs import threat_amounts
from tests.support import after


def yellows(position, *names):
    state = after(position)
    amounts = threat_amounts(state, state.colours)[0]
    return [amounts[getattr(inputs, name)] for name in names]


def attacked_from(position):
    """Yellow's attackers, as their distance and whether the prey is sheltered, with its stake."""
    state = after(position)
    amounts = threat_amounts(state, state.colours)[0][inputs.ATTACKED_FROM : inputs.ATTACKING_FROM]
    return {
        (inputs.FAR - index % inputs.FAR, index >= inputs.FAR): stake
        for index, stake in enumerate(amounts)
        if stake
    }


@pytest.mark.parametrize(
    ("pieces", "attackers"),
    [
        ("yellow=0,0,0,45 red=2,7,72,72", {(9, False): 65, (4, False): 65}),
        ("yellow=0,0,0,42 red=7,72,72,72", {(1, True): 62}),
        ("yellow=0,0,0,45 red=2,7,7,72", {(4, False): 65}),
        ("yellow=0,0,0,45 red=12,72,72,72", {}),
    ],
)
def test_attackers_are_told_by_distance_unless_a_wall_holds_them(pieces, attackers):
    assert attacked_from(f"one-die {pieces} turn=red") == attackers


def test_a_lone_piece_has_the_faces_that_outrun_its_attacker():
    # Red reaches steps 42 to 48, of which 47 is safe. A six counts seven.
    position = "one-die yellow=45,72,72,72 red=7,72,72,72 turn=yellow"
    assert yellows(position, "ESCAPES", "SHELTERS", "FORCED", "FORCED_STAKE") == [4, 2, 2, 90]


@pytest.mark.parametrize(("others", "breaks"), [("72,72", 6), ("69,72", 3), ("3,72", 0)])
def test_a_barrier_breaks_on_the_faces_that_no_other_piece_can_take(others, breaks):
    position = f"two-dice yellow=20,20,{others} red=0,0,0,0 turn=yellow"
    assert yellows(position, "BREAKS") == [breaks]
