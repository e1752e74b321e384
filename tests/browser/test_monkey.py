import pytest

from tests.browser.monkey import STAY, rampage


@pytest.mark.parametrize("seed", range(2))
def test_random_use_raises_no_error_and_leaves_no_game_stuck(visit, seed):
    rampage(visit(script=STAY).ready(), seed)
