"""The Fair dice panel: how the dice are made, and the check of every roll."""

from functools import cache, partial

from parchis.app.boundary.room_effects import CheckedRoll, FairDice
from parchis.app.text import Words
from parchis.match.log import Roll, RollOff
from parchis.net.consensus.ledger import CheckedDraw
from parchis.net.game import Game

from .names import names_of


def panel(game: Game, words: Words) -> FairDice:
    ledger = game.ledger
    # Thousands of rolls name the same few players.
    names = cache(partial(names_of, ledger.match.seated, words))

    def row(number: int, drawn: CheckedDraw) -> CheckedRoll:
        dice = drawn.entry.dice if isinstance(drawn.entry, Roll | RollOff) else ()
        who = words("turn-undecided") if drawn.player is None else names((drawn.player,))["names"]
        proof = words("fair-made", **names(drawn.contributors))
        if drawn.omitted:
            proof += " " + words("fair-omitted", **names(drawn.omitted))
        if drawn.is_redrawn:
            proof += " " + words("fair-redrawn")
        return {
            "number": number,
            "colour": None if drawn.player is None else str(drawn.player),
            "text": " · ".join([who, *([words.listed(dice)] if dice else [])]),
            "proof": proof,
            "marked": bool(drawn.omitted) or drawn.is_redrawn,
        }

    omissions = sum(bool(drawn.omitted) for drawn in ledger.rolls)
    redraws = sum(drawn.is_redrawn for drawn in ledger.rolls)
    findings = [
        words("fair-checked", n=len(ledger.rolls)),
        words("fair-omissions", n=omissions) if omissions else words("fair-whole"),
        *([words("fair-redraws", n=redraws)] if redraws else []),
        *(
            words("refused", breach=r.breach.name.lower(), **names((r.culprit,)))
            for r in game.replica.refusals[-5:]
        ),
    ]
    return FairDice(
        about=[words(f"fair-{part}") for part in ("how", "check", "silent", "devices")],
        findings=findings,
        rolls=[row(*each) for each in enumerate(ledger.rolls, 1)][::-1],
    )
