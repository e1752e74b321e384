"""Reads the catalogues' syntax trees: what each message takes, and every way it can be said."""

from collections import defaultdict
from functools import cache
from itertools import product

from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

from parchis.app.text.sources import parsed

PLURALS = {"zero", "one", "two", "few", "many", "other"}
NUMBERS = {"n", "count", "month", "square", "origin", "target", "place", "pieces", "dice"}


def own_entries(language):
    """Messages and terms, by the name that refers to them."""
    return {
        ("-" if isinstance(entry, ast.Term) else "") + entry.id.name: entry
        for entry in parsed(language).body
        if isinstance(entry, ast.Message | ast.Term)
    }


@cache
def entries(language):
    """With those of the language that a region's file lies over."""
    return own_entries(language.partition("-")[0]) | own_entries(language)


def is_asked_for(key):
    """By the game, and not only by other messages."""
    return not key.startswith(("-", "part-")) and key != "language-preset"


class Uses(Visitor):
    """All that a message draws on, through the parts and terms that it refers to."""

    def __init__(self, language, key):
        self._entries = entries(language)
        self.references, self.texts = set(), []
        self.arguments, self.shown = set(), set()
        self.cases = defaultdict(set)
        self.visit(self._entries[key].value)

    def _follow(self, key):
        self.references.add(key)
        self.visit(self._entries[key].value)

    def visit_MessageReference(self, node):  # noqa: N802
        self._follow(node.id.name)

    def visit_TermReference(self, node):  # noqa: N802
        self._follow(f"-{node.id.name}")

    def visit_TextElement(self, node):  # noqa: N802
        self.texts.append(node.value)

    def visit_VariableReference(self, node):  # noqa: N802
        self.arguments.add(node.id.name)

    def visit_Placeable(self, node):  # noqa: N802
        if isinstance(node.expression, ast.VariableReference):
            self.shown.add(node.expression.id.name)
        self.generic_visit(node)

    def visit_SelectExpression(self, node):  # noqa: N802
        if isinstance(node.selector, ast.VariableReference):
            keys = (variant.key for variant in node.variants)
            self.cases[node.selector.id.name] |= {
                key.name if isinstance(key, ast.Identifier) else int(key.value) for key in keys
            }
        self.generic_visit(node)


uses = cache(Uses)


def examples(language, key):
    """Arguments that lead to each case of a message."""
    used = uses(language, key)

    def values(name):
        cases = used.cases.get(name, set())
        if cases - PLURALS and all(isinstance(case, str) for case in cases):
            return sorted(cases)
        numbers = {case for case in cases if isinstance(case, int)}
        return (
            sorted(numbers | {1, 11})
            if name in NUMBERS
            else ["Inés", "Oier", "Ana"][: 3 if name in ("name", "last") else 1]
        )

    names = sorted(used.arguments)
    return [dict(zip(names, each, strict=True)) for each in product(*map(values, names))]
