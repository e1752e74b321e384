"""The workarounds that change a module's syntax tree before the build compiles it."""

import ast
from collections.abc import Mapping
from typing import is_typeddict


def alias_typed_dicts(tree: ast.Module, namespace: Mapping[str, object]) -> None:
    """typed-dicts. The namespace is that of the module, once imported."""
    for index, node in enumerate(tree.body):
        if isinstance(node, ast.ClassDef) and is_typeddict(namespace.get(node.name)):
            alias = ast.Assign([ast.Name(node.name, ast.Store())], ast.Name("dict", ast.Load()))
            tree.body[index] = ast.copy_location(alias, node)


def strip_annotations(tree: ast.Module) -> None:
    """no-annotations. Those in a class's body stay, since they make its fields."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        if isinstance(node, ast.FunctionDef):
            node.returns = None


def strip_docstrings(tree: ast.Module) -> None:
    """no-docstrings. A dash stays, for the code that adds to a docstring or copies one."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.FunctionDef | ast.ClassDef) and ast.get_docstring(
            node
        ):
            node.body[0] = ast.Expr(ast.Constant("-"))


def strip_columns(tree: ast.Module) -> None:
    """no-columns. Lines stay, for tracebacks. `-X no_debug_ranges` would leave one entry a node."""
    for node in ast.walk(tree):
        if hasattr(node, "col_offset"):
            place = vars(node)
            place.update(end_lineno=place["lineno"], col_offset=-1, end_col_offset=-1)
