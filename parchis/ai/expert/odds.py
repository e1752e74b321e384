"""From the sides' scores to their chances. Training compiles this too, as it does `facts`.

It does without `math.exp` and `sum`, which differ between platforms.
"""

from collections.abc import Sequence


def share_first_place(scores: Sequence[float], shares: list[float]) -> None:
    """Fill in each side's chance to win: the softmax of the scores."""
    best, total = max(scores), 0.0
    for side in range(len(scores)):
        shares[side] = _decay(best - scores[side])
        total += shares[side]
    for side in range(len(scores)):
        shares[side] /= total


def share_places(scores: Sequence[float], rivals: int, shares: list[float]) -> None:
    """Fill in the share of all its `rivals` that each side can expect to finish ahead of."""
    for side in range(len(scores)):
        shares[side] = 0.0
        for other in range(side):
            lead = scores[side] - scores[other]
            upset = _decay(abs(lead))
            ahead = (1.0 if lead > 0 else upset) / (1 + upset)
            shares[side] += ahead / rivals
            shares[other] += (1 - ahead) / rivals


def _decay(gap: float) -> float:
    """Very nearly e to the power of minus a gap."""
    x = gap / 16
    power = 1 + x * (1 + x * (1 / 2 + x / 6))
    for _ in range(4):
        power *= power
    return 1 / power
