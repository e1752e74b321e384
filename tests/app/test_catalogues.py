"""Every language has every message, with the arguments and cases that the game gives it."""

import json
import re
import shutil
import subprocess
from collections import Counter

import pytest
from fluent.syntax import ast

from parchis.app.text import Words
from parchis.app.text.sources import FOLDER, LANGUAGES, parsed
from parchis.tools.build import node
from tests.app.catalogues import PLURALS, entries, examples, is_asked_for, own_entries, uses

KEYS = list(filter(is_asked_for, entries("en")))
each_language = pytest.mark.parametrize("language", LANGUAGES)


@each_language
def test_a_file_is_well_formed_and_says_each_thing_once(language):
    body = parsed(language).body
    assert [entry.content for entry in body if isinstance(entry, ast.Junk)] == []
    ids = Counter((type(entry), entry.id.name) for entry in body if hasattr(entry, "id"))
    assert [name for (_, name), times in ids.items() if times > 1] == []


@each_language
def test_no_message_is_missing_or_left_over(language):
    assert set(filter(is_asked_for, entries(language))) == set(KEYS)
    assert {"language-name", "language-draft"} <= own_entries(language).keys()
    referred_to = set().union(*(uses(language, key).references for key in KEYS))
    assert entries(language).keys() - {*KEYS, "language-preset"} - referred_to == set()


@each_language
def test_a_message_shows_what_the_english_shows_and_needs_nothing_more(language):
    wrong = []
    for key in KEYS:
        source, own = uses("en", key), uses(language, key)
        given = source.arguments | ({"count"} if "names" in source.arguments else set())
        wrong += [f"{key} lacks ${name}" for name in source.shown - own.arguments]
        wrong += [f"{key} is not given ${name}" for name in own.arguments - given]
    assert wrong == []


@each_language
def test_a_message_has_each_case_that_the_english_has(language):
    """Plurals and ordinals are each language's own."""
    wrong = [
        f"{key} lacks [{case}] of ${name}"
        for key in KEYS
        for name, cases in uses("en", key).cases.items()
        for case in cases - PLURALS - uses(language, key).cases[name]
        if name != "place"
    ]
    assert wrong == []


@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {"en"}))
def test_no_sentence_is_left_in_english(language):
    def wording(language, key):
        return re.findall(r"[^\W\d]+", " ".join(uses(language, key).texts))

    same = [key for key in KEYS if wording(language, key) == wording("en", key)]
    assert [key for key in same if len(wording("en", key)) > 1] == []


@each_language
def test_the_fonts_have_every_letter(language):
    fonts = (node.WEB / "scripts" / "fonts.js").read_text("utf-8")
    letters = {each for key in KEYS for text in uses(language, key).texts for each in text}
    unusual = {each for each in letters if each.isalpha() and not each.isascii()}
    assert {each for each in unusual if each.lower() not in fonts} == set()


FORMAT_IN_NODE = """
import { readFileSync } from "node:fs";
import { openCatalogue } from "./src/text/catalogue.js";
const catalogue = openCatalogue(JSON.parse(readFileSync(process.argv[1])));
const messages = JSON.parse(readFileSync(0));
console.log(JSON.stringify(messages.map((message) => catalogue(...message))));
"""


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    folder = tmp_path_factory.mktemp("languages")
    node.script("catalogues.js", FOLDER, folder)
    return folder


def test_the_page_has_every_message_that_it_asks_for(compiled):
    files = [*node.WEB.glob("src/**/*.js"), *node.WEB.glob("page/*")]
    code = "\n".join(path.read_text("utf-8") for path in files)
    asked = set(
        re.findall(r'(?:words\(|button\(|sayLoading\(|data-(?:text|label|hint)=)"([\w-]+)"', code)
    )
    asked |= {key for key in re.findall(r'"(\w+-[\w-]+)"', code) if key in KEYS}
    page = json.loads((compiled / "en.page.json").read_bytes())
    assert asked - {entry["id"] for entry in page["messages"]["body"]} == set()


def test_one_file_adds_a_language_and_a_mistake_in_it_is_named(tmp_path):
    sources = shutil.copytree(FOLDER, tmp_path / "locales")
    french = "\ufefflanguage-name = Français\r\nlanguage-draft = yes\r\n"
    (sources / "fr.ftl").write_bytes(french.encode())
    node.script("catalogues.js", sources, tmp_path / "out")
    listed = json.loads((tmp_path / "out" / "index.json").read_bytes())["fr"]
    assert (listed["language-name"], listed["retry"]) == ("Français", "Retry")

    (sources / "fr.ftl").write_bytes(f"{french}retry = {{ $\r\n".encode())
    with pytest.raises(node.SetupError, match=r"fr\.ftl, line 3"):
        node.script("catalogues.js", sources, tmp_path / "out")


@each_language
def test_the_browser_says_every_case_as_the_tests_do(language, compiled):
    presets = ["", "parques"] if language == "es" else [""]
    messages = [(p, key, each) for p in presets for key in KEYS for each in examples(language, key)]
    command = [node.program("node"), "--input-type=module", "-e", FORMAT_IN_NODE]
    said = subprocess.check_output(
        [*command, compiled / f"{language}.json"], input=json.dumps(messages).encode(), cwd=node.WEB
    )
    expected = [Words(language, preset)(key, **values) for preset, key, values in messages]
    assert json.loads(said) == expected
    assert [text for text in expected if not text or "  " in text] == []
