"""The `parchis` command."""

import argparse
import io
import os
import re
import signal
import sys
import threading
import webbrowser
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

from parchis.ai.expert.network import WEIGHTS
from parchis.ai.expert.search import DEEPEST
from parchis.app.puzzles import daily_puzzles
from parchis.engine import InputError
from parchis.engine.rules import PRESETS

from .build import site
from .build.node import SetupError
from .commands import arena, engine_protocol, seats, verify
from .commands.packages import needed
from .commands.server import SiteServer
from .training import calibration, plan
from .training import run as training

# Browsers keep saved games by address, so the port stays the same from run to run.
DEFAULT_PORT = 8068


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A name may not fit the terminal's encoding.
    arguments = _parser().parse_args(argv)
    try:
        arguments.run(arguments)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os._exit(1)  # A normal exit would flush to the same closed pipe, and complain.
    except (InputError, SetupError, OSError) as error:
        print(f"parchis {arguments.command}: {error}", file=sys.stderr)
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="parchis", description="Parchís, the Spanish race game.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(
        name: str, run: Callable[[argparse.Namespace], None], about: str
    ) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=about, description=about)
        sub.set_defaults(run=run)
        return sub

    sub = command("serve", _serve, "play in a browser, building the site first if needed")
    sub.add_argument("--port", type=_whole(0, 65535), help=f"default {DEFAULT_PORT}; 0 for any")
    sub.add_argument("--no-open", action="store_true", help="do not open a browser")

    sub = command("build", _build, "write the static site into a folder")
    sub.add_argument("folder", type=Path, metavar="DIR")
    sub.add_argument("--url", help="the site's public address, for link previews")

    sub = command("engine", _engine, "speak the engine protocol on standard input and output")
    sub.add_argument("--seed", type=int, help="make the levels' choices repeatable")

    sub = command("arena", _arena, "play levels and programs, and report win rates")
    sub.add_argument(
        "levels",
        nargs="*",
        default=["hard", "medium"],
        metavar="LEVEL",
        help=f"2 to 8 of {', '.join(seats.BUILT_IN)}, or a program's NAME or NAME:LEVEL, in turn "
        "order (default: hard medium). With teams, the second half partners the first",
    )
    sub.add_argument(
        "--rules",
        default="one-die",
        help=f"one of {', '.join(PRESETS)}, and any house rules: two-dice,sum_exit=true. "
        "The board is the smallest that seats the levels, unless named: sprint,board=8",
    )
    sub.add_argument("--games", type=_whole(1, 10**9), default=2000, help="default 2000")
    sub.add_argument("--seed", type=int, default=1, help="default 1")
    sub.add_argument("--jobs", type=_whole(1, 256), default=os.cpu_count() or 1, help="processes")
    sub.add_argument("--depth", type=_depth, help="Expert's search: a number, or 'page'")
    sub.add_argument(
        "--program",
        type=_program,
        action="append",
        default=[],
        metavar="NAME=COMMAND",
        help="a shell command that speaks the engine protocol, for the seats with that name: "
        "old='cd ../old && python3 -m parchis engine'",
    )
    sub.add_argument(
        "--timeout",
        type=_whole(1, 10**6),
        default=seats.Programs().timeout,
        metavar="SECONDS",
        help="for each reply of a program (default %(default)s)",
    )

    sub = command("calibrate", _calibrate, "check Expert's chances and the review's luck")
    sub.add_argument(
        "--rules", default="one-die", help="a preset and any house rules: two-dice,sum_exit=true"
    )
    sub.add_argument("--players", type=_whole(2, 8), default=2, help="default 2")
    sub.add_argument("--games", type=_whole(2, 10**9), default=1000, help="default 1000")
    sub.add_argument(
        "--reviews", type=_whole(0, 10**9), default=100, help="games to measure luck in (100)"
    )
    sub.add_argument("--seed", type=int, default=1, help="default 1")

    sub = command("train", _train, "train Expert's networks by self-play, or resume doing so")
    sub.add_argument(
        "networks", nargs="*", metavar="NETWORK", help=f"default: {', '.join(plan.NETWORKS)}"
    )
    sub.add_argument("--rounds", type=_whole(1, 10**6), help="default: as for the shipped weights")
    sub.add_argument("--seed", type=_whole(0, 10**9), default=1, help="default 1")
    sub.add_argument("--jobs", type=_whole(1, 256), default=os.cpu_count() or 1, help="processes")
    sub.add_argument(
        "--work", type=Path, default=Path("build/training"), metavar="DIR", help="for checkpoints"
    )
    sub.add_argument(
        "--out", type=Path, default=WEIGHTS, metavar="DIR", help="default: over the shipped weights"
    )
    sub.add_argument(
        "--from", type=Path, dest="start", metavar="DIR", help="give these weights the second lap"
    )

    sub = command("puzzles", _puzzles, "find the daily puzzles, or add more after the last")
    sub.add_argument("--count", type=_whole(1, 10**5), default=182, help="in all (default 182)")
    sub.add_argument("--seed", type=int, default=1, help="default 1")
    sub.add_argument("--jobs", type=_whole(1, 256), default=os.cpu_count() or 1, help="processes")
    sub.add_argument("--afresh", action="store_true", help="discard those that the file has")
    sub.add_argument(
        "--out",
        type=Path,
        default=Path(daily_puzzles.__file__),
        metavar="FILE",
        help="default: the shipped puzzles",
    )

    sub = command("verify", _verify, "replay an exported game, and name its first fault")
    sub.add_argument("file", type=Path, metavar="FILE")

    sub = command("check-network", _check_network, "try each server in a site's network.json")
    sub.add_argument(
        "file",
        type=Path,
        nargs="?",
        default=site.default_network(),
        metavar="FILE",
        help="default: the list that `build` writes",
    )
    sub.add_argument(
        "--timeout", type=_whole(1, 60), default=10, metavar="SECONDS", help="default 10"
    )
    return parser


def _whole(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f"expected a whole number from {low} to {high}")
        return int(text)

    return parse


def _depth(text: str) -> arena.Depth:
    return "page" if text == "page" else _whole(1, max(DEEPEST.values()))(text)


def _program(text: str) -> tuple[str, str]:
    name, _, command = text.partition("=")
    if not (re.fullmatch(r"[\w.-]+", name) and command.strip()):
        raise argparse.ArgumentTypeError("expected NAME=COMMAND, with one word as the name")
    return name, command


def _serve(arguments: argparse.Namespace) -> None:
    folder = site.built()
    port = DEFAULT_PORT if arguments.port is None else arguments.port
    try:
        server = SiteServer(folder, port)
    except OSError as error:
        problem = f"cannot listen on port {port} ({error.strerror})"
        if arguments.port is not None:
            raise SetupError(f"{problem}: choose another with --port") from None
        print(f"parchis serve: {problem}; games saved there will not show", file=sys.stderr)
        server = SiteServer(folder)
    with server:
        print(f"Parchís is at {server.url} (Ctrl+C stops it)", flush=True)
        if not arguments.no_open:
            # A text browser would hold this thread, and wait for a page that never comes.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()


def _build(arguments: argparse.Namespace) -> None:
    site.build(arguments.folder, arguments.url)
    print(f"The site is in {arguments.folder}")


def _engine(arguments: argparse.Namespace) -> None:
    engine_protocol.run(sys.stdin.buffer, sys.stdout, Random(arguments.seed))


def _arena(arguments: argparse.Namespace) -> None:
    rules = arena.rules_for(arguments.rules, len(arguments.levels))
    programs = seats.Programs(dict(arguments.program), arguments.timeout)
    if len(programs.commands) < len(arguments.program):
        raise InputError("two programs have the same name")
    series = (arguments.games, arguments.seed, arguments.jobs, arguments.depth)
    # Being told to stop ends the jobs and the programs, as Ctrl+C does.
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        arena.run(rules, arguments.levels, *series, programs)
    finally:
        signal.signal(signal.SIGTERM, before)


def _calibrate(arguments: argparse.Namespace) -> None:
    rules = arena.rules_for(arguments.rules, arguments.players)
    calibration.run(rules, arguments.players, arguments.games, arguments.reviews, arguments.seed)


def _train(arguments: argparse.Namespace) -> None:
    training.run(
        arguments.networks,
        arguments.rounds,
        arguments.seed,
        arguments.jobs,
        arguments.work,
        arguments.out,
        arguments.start,
    )


def _puzzles(arguments: argparse.Namespace) -> None:
    with needed("finding puzzles", "NumPy and Numba", "'.[train]'"):
        from .commands import puzzles

    puzzles.run(
        arguments.out, arguments.count, arguments.seed, arguments.jobs, afresh=arguments.afresh
    )


def _verify(arguments: argparse.Namespace) -> None:
    print(verify.report(arguments.file))


def _check_network(arguments: argparse.Namespace) -> None:
    from .commands.check_network import report  # It needs more than the standard library.

    report.run(arguments.file, arguments.timeout)
