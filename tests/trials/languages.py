"""Every screen in every language, at every size. Run it with pytest, by its path."""

import pytest

from parchis.app.text import Words
from parchis.app.text.sources import LANGUAGES
from tests.browser import layout
from tests.browser.conftest import browser, built_site, host, online, relay, unpacked_site, visit  # noqa: F401
from tests.browser.tour import tour


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_is_covered_or_cut_off(visit, online, language):  # noqa: F811
    screens = tour(visit, language, Words(language))
    faults = [f"{name}: {each}" for you, name in screens for each in layout.faults(you.page)]
    assert not faults, "\n".join(faults)
