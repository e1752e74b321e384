"""English with every text made 40% longer, to show what a wordier language would cut off."""

import json
import re

GROWTH = 0.4


def lengthened(text):
    """Each word repeats its own letters, and grows for the space beside it too."""

    def longer(word):
        extra = round(GROWTH * (len(word[0]) + 1))
        return word[0] + word[0][-extra:].lower()

    return re.sub(r"[^\W\d_]+", longer, text)


def _pattern(pattern):
    if isinstance(pattern, str):
        return lengthened(pattern)
    if isinstance(pattern, list):
        return list(map(_pattern, pattern))
    if pattern["type"] == "select":
        return pattern | {"variants": list(map(_entry, pattern["variants"]))}
    return pattern


def _entry(entry):
    return entry | {"value": _pattern(entry["value"])}


def put_in_place_of_english(site):
    for file in site.glob("languages-*/en.*json"):
        compiled = json.loads(file.read_bytes())
        compiled["messages"]["body"] = list(map(_entry, compiled["messages"]["body"]))
        file.write_text(json.dumps(compiled))
