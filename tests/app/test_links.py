import json
import textwrap
from pathlib import Path
from random import Random
from urllib.parse import quote

import pytest

from parchis.ai.puzzle import Puzzle
from parchis.app.puzzles import daily
from parchis.app.puzzles.link import fragment as fragment_of
from parchis.match import record
from parchis.match.record import encoding
from parchis.net.wire import invitation, room_code
from tests.app.online.bridge import SDP
from tests.app.page import Page, saved
from tests.support import played

CASES = [
    json.loads(line) for line in Path(__file__).with_name("links.jsonl").open(encoding="utf-8")
]
SITE = "https://example.org/parchis/"
CODE = "5QZN-BJ5Z-4ARS"


def game_link(entries):
    text = record.write(played(entries=entries))
    return Page().send("share", game=saved("", text))[0]["fragment"]


INVITATION = invitation.pack(invitation.describe(CODE, "ab" * 4, 1_800_000_000, SDP))
LINKS = [
    # Several games, so that every remainder of base64 comes up.
    *(game_link(entries) for entries in range(30, 36)),
    f"room={CODE}",
    *(fragment_of(Puzzle.parse(daily.puzzle_of(f"2027-01-0{day}"))) for day in (4, 5, 6)),
    f"invite={INVITATION}",
    f"reply={INVITATION}",
    "rules=fast,teams=true~red~15~clockwise~Q2FzYSBkZSBsYSBhYnVlbGE~1",
    "rules=one-die~roll-off~0~counter-clockwise~~1",
]
MISHAPS = {
    **{
        f"then {end!r}": lambda link, end=end: link + end
        for end in (".", ")", " ", "%20", "!?", "/")
    },
    "then words": lambda link: f"{link} ven ya, que empezamos a las 5",
    "then words in the address": lambda link: f"{link}%20%C2%A1ven!",
    "words run on": lambda link: f"{link}gracias",
    "in a sentence": lambda link: f"¡Hola! Mira «{link}» 🎲\nUn beso",
    "tracked": lambda link: link.replace("#", "?fbclid=a&game=b#") + "&utm_source=chat",
    "twice": lambda link: f"{link} {link}",
    "Markdown": lambda link: f"[{SITE}]({link})".replace("_", "\\_"),
    "capitals": lambda link: link[: link.index("=")].upper() + link[link.index("=") :],
    "encoded": lambda link: quote(link, safe="").replace("~", "%7e"),
    "encoded twice": lambda link: quote(quote(link, safe=""), safe=""),
    "wrapped": lambda link: "\r\n".join(textwrap.wrap(link, 41, break_on_hyphens=False)),
    "wrapped, and pasted into a box": lambda link: " > ".join(textwrap.wrap(link, 42)),
    "quoted in mail": lambda link: "> " + "\n> ".join(textwrap.wrap(link, 45)),
    "invisible marks": lambda link: f"\u200e{link[:40]}\u200b{link[40:]}\xad\u2069",
    "smart dashes": lambda link: link.replace("--", "\u2014").replace("-", "\u2011"),
}


def opened(text):
    """All that a text does to a new page."""
    page = Page()
    return [effect for effect in page.send("link", text=text) if effect.pop("link", True)]


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_links_that_were_reported(case):
    effects = opened(case.get("given") or case["pasted"])
    if "refused" in case:
        assert "too long" in effects[-1]["text"]
    else:
        assert effects == opened(case["opens_as"])
        assert "notice" not in [effect["do"] for effect in effects]


@pytest.mark.parametrize("mishap", MISHAPS)
def test_every_kind_of_link_opens_the_same_after(mishap):
    for fragment in LINKS:
        clean = opened(f"#{fragment}")
        assert "notice" not in [effect["do"] for effect in clean]
        assert opened(MISHAPS[mishap](f"{SITE}#{fragment}")) == clean, fragment[:6]


@pytest.mark.parametrize("fragment", LINKS[5:], ids=lambda fragment: fragment[:5])
@pytest.mark.parametrize("after", ["", "…"])
def test_a_link_cut_anywhere_says_so(fragment, after):
    for length in range(1, len(fragment)):
        assert "cut off" in opened(f"{SITE}#{fragment[:length]}{after}")[-1]["text"], length


@pytest.mark.parametrize(
    "template",
    ["{}", "Código: {}", "La sala es {}, entra para jugar", "{}.", "#{}", '"{}"\n', "room={}"],
)
@pytest.mark.parametrize("joint", ["-", "", " ", " - ", "\u2013", "."])
def test_a_code_is_found_however_it_is_written(template, joint):
    for seed in range(8):
        code = room_code.draw(Random(seed).randbytes)
        for written in (code, code.lower()):
            typed = template.format(written.replace("-", joint))
            assert opened(typed)[-1]["fragment"] == f"room={code}", typed


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("", "Type the room code"),
        ("Código: 5QZN-BJ5Z", "not a whole room code"),
        ("Código: 5QZN-BJ5Z-4ARA", "typo"),
        ("#room=5QZN-BJ5Z-4ARA", "typo"),
        (f"Entra en {SITE} con 5QZN-BJ5Z-4ARA", "typo"),
        (f"{CODE} o {room_code.draw(Random(2).randbytes)}", "more than one"),
        ("#top", "holds no room, game or rules"),
        ("#rules=fast~red~15~clockwise~~2", "newer version"),
        ("#rules=fast,unheard_of=true~red~15~clockwise~~1", "newer version"),
    ],
)
def test_what_opens_nothing_says_why(text, named):
    assert named in opened(text)[-1]["text"]


@pytest.mark.parametrize("typed", ["5QZN-BJ5Z 4ARS", "5QZNBJ5Z-4ARS", "5QZN-BJ 5Z-4ARS"])
def test_a_code_that_is_broken_anywhere_is_found_in_a_sentence(typed):
    assert opened(f"Código: {typed}, ven")[-1]["fragment"] == f"room={CODE}"


def test_a_link_that_needs_a_download_stays_in_the_address():
    page = Page()
    page.is_offline = True
    effects = page.send("link", text=f"#room={CODE}")
    assert effects[-1] == {"do": "address", "fragment": f"room={CODE}"}


def test_an_invitation_that_inflates_past_its_limit_is_refused():
    padded = encoding.inflate(INVITATION, 2000).ljust(2001)
    assert opened(f"#invite={encoding.deflate(padded[:-1])}") == opened(f"#invite={INVITATION}")
    assert "cut off" in opened(f"#invite={encoding.deflate(padded)}")[-1]["text"]
