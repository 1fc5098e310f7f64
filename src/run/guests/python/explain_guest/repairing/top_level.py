"""Tells the top-level statements that set a checker up from those that do things."""

from __future__ import annotations

import ast

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
ASSIGNMENTS = (ast.Assign, ast.AnnAssign, ast.AugAssign)
TALKING = {"input", "print", "exit", "quit", "stdin", "stdout", "stderr"}
FILLING = {"add", "append", "extend", "insert", "setdefault", "update"}


def without_actions(text: str) -> str:
    """The program with blank lines for the statements that do things, and for those that need their results."""
    lines = text.split("\n")
    missing: set[str] = set()
    for statement in ast.parse(text).body:
        if isinstance(statement, DEFINITIONS):
            continue
        names = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
        stored = {name.id for name in names if isinstance(name.ctx, ast.Store)}
        needed = {name.id for name in names} - stored
        if sets_up(statement) and not talks(statement) and not needed & missing:
            missing -= stored
        else:
            missing |= stored
            for line in range(statement.lineno - 1, statement.end_lineno or statement.lineno):
                lines[line] = ""
    return "\n".join(lines)


def sets_up(statement: ast.stmt, *, in_loop: bool = False) -> bool:
    """Whether it only gives names their values, or fills a table."""
    if isinstance(statement, (ast.For, ast.While)) or (in_loop and isinstance(statement, ast.If)):
        return all(sets_up(inner, in_loop=True) for inner in [*statement.body, *statement.orelse])
    if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
        called = statement.value.func
        return isinstance(called, ast.Attribute) and called.attr in FILLING
    if isinstance(statement, ast.Expr):
        return isinstance(statement.value, ast.Constant)
    return isinstance(statement, (*ASSIGNMENTS, ast.Pass, ast.Continue, ast.Break))


def talks(statement: ast.stmt) -> bool:
    return any(getattr(node, "id", getattr(node, "attr", "")) in TALKING for node in ast.walk(statement))
