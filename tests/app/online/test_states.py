import pytest

from parchis.app.activities.online.activity import Online
from parchis.app.activities.online.states import TRANSITIONS
from parchis.net.wire import invitation


@pytest.fixture
def taken(monkeypatch):
    """The transitions made so far."""
    pairs, become = set(), Online._become

    def recording(online, state):
        if type(state) is not type(online.state):
            pairs.add((type(online.state), type(state)))
        become(online, state)

    monkeypatch.setattr(Online, "_become", recording)
    return pairs


def queue_up(internet, *names, blocked=False):
    pages = [internet.page(name, players=2) for name in names]
    for page in pages:
        page.blocked = blocked
        page.send("quick_match")
    internet.run(6)
    return pages


def test_every_listed_transition_can_happen(internet, taken):
    stuck, other = queue_up(internet, "Stuck", "Other", blocked=True)
    stuck.send("leave")
    internet.run(10)
    other.send("leave")
    hasty = internet.page("Hasty")
    hasty.send("invite")
    hasty.send("leave")
    internet.run()

    ana, bea = queue_up(internet, "Ana", "Bea")
    bea.send("link", text=bea.close())
    internet.run()
    bea.send("leave")
    internet.play(until=lambda: "results" in ana.last)
    ana.send("rematch")
    internet.run()
    ana.send("leave")
    internet.start("Cruz", "Dani")
    assert taken == {(old, new) for old, following in TRANSITIONS.items() for new in following}


def test_a_direct_invitation_leads_back_into_a_quick_match(internet):
    ana, _ = queue_up(internet, "Ana", "Bea")
    ana.send("invite_directly")
    internet.run()
    packed = ana.room["invitation"]["fragment"].removeprefix("invite=")
    assert invitation.unpack(packed).code == ana.code
