import pytest

from tests.browser.monkey import STAY, use_at_random


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.service_worker
def test_random_use_raises_no_error_and_leaves_no_game_stuck(visit, seed):
    use_at_random(visit(script=STAY).ready(), seed)
