"""Games that the relays carry, and how many events each device sends them."""

import argparse
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from parchis.tools.build import site
from tests import chromium, relays, servers
from tests.browser.friends import (
    NO_WEBRTC,
    begin,
    gather,
    play_on,
    relayed_seats,
    settings,
    wait_for_links,
)
from tests.browser.visitor import PATIENCE, Visitor
from tests.relays import Relay, most_within
from tests.trials.hosting import hosted

COUNT_EVENTS = """
  window.events = {};
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    if (text.startsWith('["EVENT"')) (events[this.url] ??= []).push(Date.now() / 1000);
    return send.call(this, text);
  };"""


@contextmanager
def visits(browser, urls):
    """Gives a function that opens the site, as the tests' `visit` does."""
    with hosted(site.built(), urls) as host, ExitStack() as contexts:

        def visit(*, script="", url=None):
            context = contexts.enter_context(browser.new_context(locale="en-GB"))
            context.set_default_timeout(PATIENCE)
            context.add_init_script(script + COUNT_EVENTS)
            return Visitor(context, url or host.url)

        yield visit


@contextmanager
def real_relays(number):
    with ExitStack() as stack:
        folders = [Path(stack.enter_context(TemporaryDirectory())) for _ in range(number)]
        yield [stack.enter_context(servers.relay(folder)) for folder in folders]


def mixed_relays():
    """As many as the site lists, and most of them faulty."""
    return relays.running(
        *(Relay(a_minute=limit) for limit in (60, 60, 10, 8)),
        Relay(socket_life=20),
        Relay(refusal="blocked: members only"),
        Relay(latency=0.5),
        Relay(ignores_limit=True),
        Relay(),
        Relay(),
    )


def load(friends, since):
    """Checks the budgets, and describes the busiest device's events since a time."""
    sent = [list(friend.page.evaluate("events").values()) for friend in friends]
    for times in (times for device in sent for times in device):
        assert most_within(times, 60) <= 60, "over the budget for a minute"
        assert most_within(times, 3600) <= 720, "over the budget for an hour"
    sent = [[[at for at in times if at >= since] for times in device] for device in sent]
    each = [times for device in sent for times in device]
    minutes = (time.time() - since) / 60
    total = max(sum(map(len, device)) for device in sent)
    return (
        f"{total} events in {minutes:.1f} min, or {total / minutes:.1f} a minute; to one relay, "
        f"at most {max(most_within(times, 60) for times in each)} in a minute "
        f"and {max(map(len, each))} in all"
    )


def blocked_game(visit, people, blocked):
    """A game in which the last few players have no WebRTC."""
    scripts = dict.fromkeys(range(people - blocked, people), NO_WEBRTC)
    friends = begin(gather(visit, people, scripts=scripts))
    expect(relayed_seats(friends[-1])).to_have_count(people - 1)
    return friends


def whole_game(serve, people, blocked):
    def scenario(browser):
        with serve() as urls, visits(browser, urls) as visit:
            since = time.time()
            friends = blocked_game(visit, people, blocked)
            play_on(*friends)
            places = {tuple(f.results.get_by_role("listitem").all_inner_texts()) for f in friends}
            assert len(places) == 1, places
            rolls = sum(" rolled " in line for line in friends[0].lines())
            return f"{rolls} rolls; {load(friends, since)}"

    return scenario


def back_to_webrtc(browser):
    with mixed_relays() as urls, visits(browser, urls) as visit:
        ana, bea = blocked_game(visit, 2, 1)
        play_on(ana, bea, lines=20)
        bea.page.evaluate("isWebRtcBlocked = false")
        since = time.time()
        wait_for_links(ana, bea)
        took, since = time.time() - since, time.time()
        play_on(ana, bea, lines=40)
        return f"linked after {took:.0f} s; for 40 more lines, {load([ana, bea], since)}"


def reload_with_replay(browser):
    relay = Relay(ignores_limit=True)
    with relays.running(relay) as urls, visits(browser, urls) as visit:
        ana, bea = begin(gather(visit, 2))
        play_on(ana, bea, lines=20)
        replayed, since = relay.replayed, time.time()
        bea.page.reload()
        expect(bea.log).not_to_be_empty()
        bea.say("Back")
        expect(ana.chat).to_contain_text("Back")
        took = time.time() - since
        play_on(ana, bea, lines=20)
        expect(relayed_seats(ana)).to_have_count(0)
        assert relay.replayed > replayed
        return f"heard {took:.1f} s after reloading, past {relay.replayed - replayed} old events"


def dead_sockets(browser):
    relay = Relay()
    with relays.running(relay) as urls, visits(browser, urls) as visit:
        ana, bea = blocked_game(visit, 2, 2)
        took = []
        for word, fault in (("Dead", relay.deaden_sockets), ("Dropped", relay.drop_sockets)):
            fault()
            since = time.time()
            bea.say(word)
            expect(ana.chat).to_contain_text(word)
            took.append(time.time() - since)
        play_on(ana, bea, lines=10)
        return "heard {:.1f} s after all went dead, and {:.1f} s after all closed".format(*took)


def farewell(serve):
    def scenario(browser):
        with serve() as urls, visits(browser, urls) as visit:
            ana, bea = begin(gather(visit, 2))
            play_on(ana, bea, lines=20)
            link = bea.page.url
            bea.page.goto("about:blank")
            ana.press("Continue with the computer", "Go on alone")
            play_on(ana, lines=5)
            # A device gives the others 3 s to answer, before it leaves a farewell.
            ana.page.wait_for_timeout(5000)
            ana.context.close()
            bea.page.goto(link)
            expect(bea.log).to_contain_text("Ana went on in a separate game")
            play_on(bea, lines=10)
            return "the player who returned was told"

    return scenario


def idle(browser):
    with mixed_relays() as urls, visits(browser, urls) as visit:
        friends = begin(gather(visit, 3))
        friends[0].page.wait_for_timeout(30_000)
        since = time.time()
        friends[0].page.wait_for_timeout(180_000)
        return load(friends, since)


def quick_match(browser):
    with mixed_relays() as urls, visits(browser, urls) as visit:
        seekers = [visit(script=settings(name=f"Player {n}")).ready() for n in range(3)]
        since = time.time()
        for seeker in seekers:
            seeker.press("Quick match", "Find players")
        seekers[0].page.wait_for_timeout(120_000)
        for seeker in seekers:
            seeker.sees("Waiting now, with you: 3.")
            for times in seeker.page.evaluate("events").values():
                assert most_within(times, 60) <= 8, "over the budget for notices"
        return load(seekers, since)


SCENARIOS = {
    "one-blocked": whole_game(mixed_relays, people=3, blocked=1),
    "all-blocked": whole_game(mixed_relays, people=3, blocked=3),
    "one-blocked-real": whole_game(lambda: real_relays(4), people=3, blocked=1),
    "all-blocked-real": whole_game(lambda: real_relays(4), people=3, blocked=3),
    "single-relay": whole_game(lambda: relays.running(Relay(a_minute=60)), people=2, blocked=2),
    "back-to-webrtc": back_to_webrtc,
    "reload": reload_with_replay,
    "dead-sockets": dead_sockets,
    "farewell": farewell(mixed_relays),
    "farewell-real": farewell(lambda: real_relays(1)),
    "idle": idle,
    "quick-match": quick_match,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="tests/run.py relays", description=__doc__)
    parser.add_argument(
        "--only", nargs="+", choices=SCENARIOS, help="those with -real use nostr-relay"
    )
    arguments = parser.parse_args()

    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(**chromium.options(*chromium.CHEAP))
        for name in arguments.only or SCENARIOS:
            print(f"{name:<18}{SCENARIOS[name](launched)}", flush=True)
        launched.close()
