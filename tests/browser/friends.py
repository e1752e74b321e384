"""Several visitors in one room."""

import json
import time

from playwright.sync_api import expect

from parchis.engine.rules import PRESETS

NAMES = ("Ana", "Bea", "Cruz", "Dani", "Eva", "Fede", "Gala", "Hugo")

# Clicking from inside the page takes a twentieth of the time, and a game is hundreds of clicks.
# The last move is the foremost piece's, which makes a game a seventh shorter.
AUTOPLAY = """() => {
  const offered = "#roll:enabled, #moves:not(:has(:disabled)) button";
  const act = () => [...document.querySelectorAll(offered)].at(-1)?.click();
  window.player = new MutationObserver(() => setTimeout(act));
  const changes = {subtree: true, childList: true, attributes: true};
  player.observe(document.querySelector("#panel"), changes);
  act();
}"""
SHOW_TABLE = """(isShown) => {
  for (const part of document.querySelectorAll("#table, #side, header")) {
    part.style.display = isShown ? "" : "none";
  }
}"""

SPY = """
  window.connections = [];
  window.microphones = [];
  const { setLocalDescription } = RTCPeerConnection.prototype;
  RTCPeerConnection.prototype.setLocalDescription = function (...given) {
    if (!connections.includes(this)) connections.push(this);
    return setLocalDescription.apply(this, given);
  };
  const devices = navigator.mediaDevices;
  const ask = devices?.getUserMedia.bind(devices);
  if (devices) devices.getUserMedia = async (wanted) => {
    if (window.refusing) throw new DOMException("No", "NotAllowedError");
    const stream = await ask(wanted);
    microphones.push(...stream.getTracks());
    return stream;
  };"""


# With no TURN server, relay-only ICE gathers no candidates.
NO_WEBRTC = """
  window.isWebRtcBlocked = true;
  RTCPeerConnection = class extends RTCPeerConnection {
    constructor(given) {
      super(isWebRtcBlocked ? { iceServers: [], iceTransportPolicy: "relay" } : given);
    }
  };"""


def relayed_seats(visitor):
    return visitor.page.locator(".seat .relayed").filter(visible=True)


def wait_for_links(*friends):
    """WebRTC is tried again at least every six minutes."""
    for friend in friends:
        expect(relayed_seats(friend)).to_have_count(0, timeout=6 * 60_000)


def settings(**values):
    """A script that gives a first visit these settings."""
    stored = json.dumps(json.dumps({"speed": "instant", "version": 1, **values}))
    return f"""
      if (location.protocol === "http:") {{
        localStorage["parchis:" + location.pathname + "settings"] ??= {stored};
      }}"""


def gather(visit, people, *, scripts=(), options=(), preset="fast", **values):
    """A host and guests, in a lobby with a seat for each and no more, unless told."""
    values = {"preset": preset, **PRESETS[preset].values(), "players": people} | values
    friends, link = [], None
    for index, name in enumerate(NAMES[:people]):
        script = settings(name=name, **values) + dict(scripts).get(index, "")
        friends.append(visit(script=script, url=link, **dict(options)))
        link = link or friends[0].invite(name)
    for friend in friends:
        for name in NAMES[:people]:
            expect(friend.players).to_contain_text(name)
    return friends


def begin(friends):
    friends[0].press("Start game")
    for friend in friends:
        expect(friend.log).not_to_be_empty()
    return friends


def first_to_play(visitors, number):
    """Wait until so many of the visitors are in a game, and return those."""
    since = time.monotonic()
    while len(playing := [visitor for visitor in visitors if visitor.lines()]) < number:
        assert time.monotonic() - since < 60, f"only {len(playing)} are playing"
        visitors[0].page.wait_for_timeout(200)
    return playing


def rematch(last, *others):
    """Be the last to agree. The old log stays until the new game begins, online after a lobby."""
    last.press("Rematch")
    for friend in (last, *others):
        expect(friend.page.locator("#results")).to_be_hidden()
        expect(friend.page.locator("html")).to_have_attribute("data-screen", "game")


def play_on(*friends, lines=None, drawn=True):
    """Until the game is over, or until the log has grown by so many lines.

    Laying out and painting the table is half the work, which a long game can save.
    """
    first = friends[0]
    log = first.page.locator("#log p")
    expect(log).not_to_have_count(0)  # Or the lines of a game being restored would count as play.
    goal = lines and log.count() + lines
    for friend in friends:
        friend.page.evaluate(SHOW_TABLE, drawn)
        friend.page.evaluate(AUTOPLAY)
    seen, since = -1, 0
    while not (first.page.locator("#results").is_visible() or (goal and seen >= goal)):
        if seen != (now := log.count()):
            seen, since = now, time.monotonic()
        assert time.monotonic() - since < 45, f"the game is stuck after {first.lines()[-3:]}"
        first.page.wait_for_timeout(100 if goal else 500)
    for friend in friends:
        if not goal:
            expect(friend.page.locator("#results")).to_be_visible()
        friend.page.evaluate("player.disconnect()")
        friend.page.evaluate(SHOW_TABLE, True)


def replies(visit, inviter, guest=None, **options):
    """Open the invitation on show, as a new guest or a given one, and return the reply too."""
    box = inviter.page.get_by_role("textbox", name="Invitation link")
    expect(box).to_be_visible()
    link = box.input_value()
    if guest:
        guest.page.goto(link)
    guest = guest or visit(url=link, **options)
    reply = guest.page.get_by_role("textbox", name="Reply link")
    expect(reply).to_be_visible()
    return guest, reply.input_value()


def paste(inviter, reply):
    inviter.page.get_by_role("textbox", name="Reply", exact=True).fill(reply)
    inviter.press("Connect")
