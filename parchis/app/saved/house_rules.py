"""House rules on their own: said in a few lines, and carried in a link."""

import re
from collections.abc import Mapping

from parchis.app.boundary import Effect, effects
from parchis.app.boundary.storage import SettingValues
from parchis.app.errors import RefusalError
from parchis.app.links import RULES
from parchis.app.text import Words
from parchis.app.view.titles import Title, house_rules
from parchis.engine.errors import InputError
from parchis.engine.notation import parse_rules, write_from_preset
from parchis.engine.rules import SWITCHES, Rules, Value, spell
from parchis.match.record.encoding import from_base64url, to_base64url
from parchis.match.table import TABLE_OPTIONS, tidy_name

from .settings import FIELDS, Settings

_VERSION = "1"
_LINK = re.compile(r"([^~]+)~([^~]+~[^~]+~[^~]+)~([^~]*)~(\w)")
"""The version is one character, so whatever follows the link is no part of it."""


def describe(rules: Rules, chosen: str, settings: Mapping[str, Value], words: Words) -> list[str]:
    """A preset, then how the rules differ from it, then some other settings."""
    title = Title.of(rules, chosen)
    name, about = title.text(words), words(f"about-{title.preset}")
    lines = [name if title.house else about if about.startswith(name) else f"{name}. {about}"]
    for setting, value in {**house_rules(rules, title.preset), **settings}.items():
        label, chosen = words(f"setting-{setting}"), _option(setting, value, words)
        lines.append(words("setting-is", setting=label, value=chosen))
    return lines


def _option(setting: str, value: Value, words: Words) -> str:
    if isinstance(value, bool):
        return words(spell(value))
    if isinstance(value, int):
        return words(FIELDS[setting].unit, n=value)
    return words(f"setting-{setting}-{value}")


def share(name: str, values: SettingValues) -> Effect:
    """The link is `rules=RULES~STARTER~TIMER~DIRECTION~NAME~1`, with the name in base64url."""
    settings = Settings(values)
    rules = Rules(**{switch: settings[switch] for switch in SWITCHES})
    written = write_from_preset(rules, Title.of(rules, settings["preset"]).preset)
    table = [str(settings[option]) for option in TABLE_OPTIONS]
    fields = [written, *table, to_base64url(tidy_name(name).encode()), _VERSION]
    return effects.Share(fragment=RULES + "~".join(fields), about="rules")


def offer(body: str, words: Words) -> Effect:
    """Nothing changes until the player has seen the rules in a link, and accepted them."""
    found = _LINK.match(body)
    if not found:
        raise RefusalError("fault-broken-link")
    written, table, name, version = found.groups()
    written = written.lower()
    try:
        rules = parse_rules(written)
        chosen = {
            option: next(value for value in values if str(value) == word.lower())
            for (option, values), word in zip(TABLE_OPTIONS.items(), table.split("~"), strict=True)
        }
        name = tidy_name(from_base64url(name).decode())
    except (InputError, ValueError, StopIteration):
        raise RefusalError("link-unreadable") from None
    if version != _VERSION:
        raise RefusalError("link-unreadable")
    preset = Title.of(rules, written.partition(",")[0]).preset
    unusual = {option: v for option, v in chosen.items() if v != TABLE_OPTIONS[option][0]}
    values: SettingValues = {"preset": preset, **rules.values(), **chosen}
    return effects.Rules(name=name, values=values, lines=describe(rules, preset, unusual, words))
