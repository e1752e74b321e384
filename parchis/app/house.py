"""House rules on their own: said in a few lines, and carried in a link."""

from collections.abc import Mapping

from parchis.engine.errors import InputError
from parchis.engine.notation import parse_rules, write_rules
from parchis.engine.rules import SWITCHES, Rules, Value, spell
from parchis.match.table import TABLE_OPTIONS, tidy_name
from parchis.match.transport import from_base64url, to_base64url

from .effects import Json, effect, notice
from .links import RULES
from .settings import Settings
from .text import PHRASES, Words


def describe(rules: Rules, settings: Mapping[str, Value], words: Words) -> list[str]:
    """The nearest preset, then how the rules differ from it, then some other settings."""
    preset, house = rules.nearest_preset()
    title = words(f"set.preset.{preset}")
    about = words(f"about.{preset}")
    standard = about if about.startswith(title) else f"{title}. {about}"
    lines = [words("games.rules", preset=title) if house else standard]
    for name, value in {**house, **settings}.items():
        key = spell(value) if isinstance(value, bool) else f"set.{name}.{value}"
        lines.append(f"{words(f'set.{name}')}: {words(key) if key in PHRASES else value}")
    return lines


def share(name: str, values: Json) -> Json:
    """The link is `rules=RULES~STARTER~TIMER~DIRECTION~NAME~1`, with the name in base64url."""
    settings = Settings(values)
    rules = write_rules(Rules(**{switch: settings[switch] for switch in SWITCHES}))
    table = [str(settings[option]) for option in TABLE_OPTIONS]
    fragment = "~".join([rules, *table, to_base64url(tidy_name(name).encode()), "1"])
    return effect("share", fragment=RULES + fragment, about="rules")


def offer(link: str, words: Words) -> Json:
    """Nothing changes until the player has seen the rules in a link, and accepted them."""
    try:
        text = link.partition(RULES)[2].replace("%2C", ",").replace("%3D", "=")
        written, *table, name, version = text.split("~")
        rules = parse_rules(written)
        chosen = {
            option: next(value for value in values if str(value) == word)
            for (option, values), word in zip(TABLE_OPTIONS.items(), table, strict=True)
        }
        name = tidy_name(from_base64url(name).decode())
        if version != "1":
            raise InputError("the link is cut off, or from a later release")
    except (InputError, ValueError, StopIteration):
        return notice(words("fault.BROKEN_LINK"))
    unusual = {option: v for option, v in chosen.items() if v != TABLE_OPTIONS[option][0]}
    values = {"preset": rules.nearest_preset()[0], **rules.values(), **chosen}
    return effect("rules", name=name, values=values, lines=describe(rules, unusual, words))
