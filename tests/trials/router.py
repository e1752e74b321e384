"""A reply that is carried for minutes, between two devices behind filtering routers.

Each browser has a network namespace of its own, which lets in only answers to what it has sent.
It needs root, `ip` and `iptables`.
"""

import argparse
import os
import shlex
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from parchis.tools.build import site
from tests import chromium
from tests.browser.friends import begin, paste, play_on, replies, settings
from tests.browser.visitor import Visitor

PORT = 8000
SERVE = f"""
import sys, pathlib
from parchis.tools.commands.server import SiteServer
SiteServer(pathlib.Path(sys.argv[1]), {PORT}).serve_forever()
"""


def run(command):
    subprocess.run(shlex.split(command), check=True)


@contextmanager
def namespace(name):
    run(f"ip netns add {name}")
    try:
        yield name
    finally:
        run(f"ip netns delete {name}")


@contextmanager
def device(playwright, space, number, work):
    """A browser, and a copy of the site on its own loopback."""
    inside = f"ip netns exec {space}"
    run(f"{inside} ip address add 10.9.9.{number}/24 dev wire")
    for link in ("lo", "wire"):
        run(f"{inside} ip link set {link} up")
    run(f"{inside} ip route add default dev wire")
    run(f"{inside} iptables -A INPUT -i wire -m conntrack --ctstate ESTABLISHED -j ACCEPT")
    run(f"{inside} iptables -A INPUT -i wire -j DROP")
    launcher = work / f"chromium-{number}"
    launcher.write_text(f'#!/bin/sh\nexec {inside} {chromium.installed()} "$@"\n')
    launcher.chmod(0o700)
    server = subprocess.Popen([*inside.split(), sys.executable, "-c", SERVE, work / "site"])
    flags = [flag for flag in chromium.FLAGS if "loopback" not in flag and "resolver" not in flag]
    browser = playwright.chromium.launch(executable_path=launcher, args=flags)
    try:
        yield browser.new_context(locale="en-GB")
    finally:
        browser.close()
        server.kill()


parser = argparse.ArgumentParser(prog="tests/run.py router", description=__doc__)
parser.add_argument("--seconds", type=int, default=150, help="how long the reply takes")
arguments = parser.parse_args()

with ExitStack() as stack:
    folder = Path(stack.enter_context(TemporaryDirectory()))
    site.build(folder / "site")
    (folder / "site" / "network.json").write_text("{}")
    one, other = (stack.enter_context(namespace(f"parchis-{os.getpid()}-{n}")) for n in (1, 2))
    run(f"ip link add wire netns {one} type veth peer wire netns {other}")
    driver = stack.enter_context(sync_playwright())
    contexts = [
        stack.enter_context(device(driver, space, number, folder))
        for number, space in enumerate((one, other), 1)
    ]
    for context, name in zip(contexts, ("Ana", "Bea"), strict=True):
        context.add_init_script(settings(name=name, players=2))
    ana, bea = (Visitor(context, "about:blank") for context in contexts)
    ana.page.wait_for_timeout(3000)
    ana.page.goto(f"http://127.0.0.1:{PORT}/")
    ana.invite()
    ana.press("Invite directly")
    _, reply = replies(None, ana, bea)
    ana.page.wait_for_timeout(arguments.seconds * 1000)
    paste(ana, reply)
    expect(ana.players).to_contain_text("Bea")
    play_on(*begin([ana, bea]), lines=20)
    print(f"A reply carried for {arguments.seconds} s connected, and the game began.")
