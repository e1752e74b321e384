"""The "How to play" text, written from the switches in force."""

from parchis.app.boundary.dialogs import GuideSection
from parchis.app.text import Words
from parchis.app.text.catalogues import Argument
from parchis.engine.board import PIECES
from parchis.engine.rules import Rules
from parchis.match.table import Table


def guide(table: Table, words: Words) -> list[GuideSection]:
    rules, words = table.rules, words.for_rules(table.rules)
    bonuses = rules.capture_bonus or rules.goal_bonus
    ending = "teams" if rules.teams else "places" if rules.play_for_places else "first"
    sections: dict[str, list[str | None]] = {
        "aim": [
            "aim-race",
            f"aim-{ending}",
            _if(ending == "places" and rules.pieces_to_win < PIECES, "aim-withdrawn"),
        ],
        "turn": [*_turn(rules), _if(table.timer, "turn-timer")],
        "nest": _nest(rules),
        "capture": _capture(rules),
        "pairs": _pairs(rules),
        "goal": [
            "goal-exact",
            "goal-bonus" if rules.goal_bonus else "goal-no-bonus",
            _if(rules.one_die_finish and rules.applies("one_die_finish"), "goal-one-die"),
        ],
        "controls": ["controls-touch", "controls-keys"],
        "tips": [
            "tips-out" if rules.pieces_to_win > 2 else "tips-leaders",
            "tips-behind",
            _if(rules.safe_squares, "tips-safe"),
            _if(rules.has_barriers, "tips-barrier"),
            _if(rules.stacking, "tips-stack"),
            _if(rules.capture_bonus, "tips-bonus"),
        ],
        "ludo": [
            "ludo-board",
            _if(rules.dice == 2, "ludo-dice"),
            _if(bonuses, "ludo-bonus"),
            _if(rules.has_barriers, "ludo-barrier"),
        ],
    }
    values: dict[str, Argument] = {
        "dice": rules.dice,
        "six": rules.six_counts,
        "seconds": table.timer,
        "exit": "doubles" if rules.exits_on_doubles else "five",
        "pieces": rules.pieces_to_win,
        "team": 2 * rules.pieces_to_win,
        "squares": rules.gameboard.circuit,
        "stars": len(rules.gameboard.stars),
        "starts": len(rules.gameboard.starts),
        "safe": len(rules.safe),
    }
    return [
        {
            "title": words(f"guide-{name}"),
            "lines": [words(f"guide-{key}", **values) for key in keys if key],
        }
        for name, keys in sections.items()
    ]


def _if(condition: object, key: str) -> str | None:
    return key if condition else None


def _turn(rules: Rules) -> list[str | None]:
    long_six = rules.applies("six_counts") and rules.six_counts != 6
    return [
        f"turn-{rules.dice}",
        "turn-must",
        _if(long_six, "turn-six"),
        _if(long_six and rules.teams, "turn-six-teams"),
        "turn-again" if rules.roll_again else "turn-once",
        *(["turn-third", f"penalty-{rules.penalty}"] if rules.applies("penalty") else []),
    ]


def _nest(rules: Rules) -> list[str | None]:
    duty = "must" if rules.compulsory_exit else "may"
    return [
        f"nest-{rules.pieces_out}",
        f"nest-doubles-{duty}" if rules.exits_on_doubles else f"nest-{duty}",
        _if(rules.applies("exit_all") and rules.exit_all != "never", f"nest-all-{rules.exit_all}"),
        _if(rules.applies("sum_exit") and rules.sum_exit, f"nest-sum-{duty}"),
        _if(rules.three_tries, "nest-tries"),
        f"exit-{_exit_mode(rules)}",
    ]


def _exit_mode(rules: Rules) -> str:
    if rules.stacking:
        return "stack-captures" if rules.exit_mode == "always" else "stack-shares"
    return rules.exit_mode


def _capture(rules: Rules) -> list[str | None]:
    safe = (("none", "starts"), ("stars", "all"))[rules.safe_squares][rules.safe_starts]
    return [
        "capture-stack" if rules.stacking else "capture-how",
        f"safe-{safe}",
        _if(rules.safe_starts and _exit_mode(rules) not in ("none", "stack-shares"), "safe-exit"),
        "capture-bonus" if rules.capture_bonus else "capture-no-bonus",
        _if(rules.capture_bonus and _exit_mode(rules) == "squash", "capture-squash"),
        _if(rules.compulsory_capture, "capture-must"),
        _if(rules.compulsory_capture and rules.compulsory_exit, "capture-after-exit"),
    ]


def _pairs(rules: Rules) -> list[str | None]:
    if rules.stacking:
        return ["pairs-stack"]
    reform = "pairs-reform" if rules.reform_barrier else "pairs-no-reform"
    bridge = "pairs-bridge-blocks" if rules.mixed_pairs_block else "pairs-bridge"
    return [
        "pairs-full",
        "pairs-barrier" if rules.barriers else "pairs-no-barrier",
        _if(rules.applies("open_barriers"), "pairs-open" if rules.open_barriers else "pairs-keep"),
        _if(rules.applies("reform_barrier"), reform),
        _if(rules.applies("mixed_pairs_block"), bridge),
    ]
