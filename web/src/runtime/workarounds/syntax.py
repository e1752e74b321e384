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
        if isinstance(node, ast.Module | ast.FunctionDef | ast.ClassDef) and _is_documented(node):
            node.body[0] = _dash()


def document_dataclasses(tree: ast.Module) -> None:
    """dataclass-docstrings"""
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef) and node.decorator_list and not _is_documented(node):
            node.body.insert(0, _dash())


def _is_documented(node: ast.Module | ast.FunctionDef | ast.ClassDef) -> bool:
    return ast.get_docstring(node) is not None


def _dash() -> ast.Expr:
    return ast.Expr(ast.Constant("-"))
