from hypothesis import given

from tests.app.page import Page
from tests.support import any_rules

RELEASED = "#rules=two-dice,barriers=false~red~15~clockwise~QWJ1ZWxh~1"


@given(rules=any_rules)
def test_any_rules_travel_in_a_link(rules):
    values = rules.values() | {"starter": "red", "timer": 15, "direction": "clockwise"}
    [shared] = Page().send("share_rules", name="Tía ~ <Pilar>", values=values)
    offered = Page().send("link", text=f"#{shared['fragment']}")[-1]
    assert (offered["name"], offered["values"].items() >= values.items()) == ("Tía ~ <Pilar>", True)


def test_a_released_link_still_opens_and_a_cut_one_says_so():
    assert Page().send("link", text=RELEASED)[-1]["lines"][:2] == [
        "Two dice, with house rules",
        "Two of a colour block the way: no",
    ]
    for length in range(len("#rules="), len(RELEASED)):
        assert "cut off" in Page().send("link", text=RELEASED[:length])[-1]["text"]
