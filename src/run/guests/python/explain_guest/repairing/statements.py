"""Small changes to one statement: what it does, and where it stands."""

from __future__ import annotations

import ast

from .source import (
    ADD,
    LOOPS,
    OPERATORS,
    SEVERAL_LINES,
    UNDO,
    Change,
    Source,
    function_around,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


def moved_statement(source: Source, node: Any, above: list[Any]) -> Iterator[Change]:
    if len(source.indent(node.lineno)) != node.col_offset:
        # It shares its line with another.
        return
    block = next(value for _, value in ast.iter_fields(above[-1]) if isinstance(value, list) and node in value)
    place = block.index(node)
    if place > 0:
        yield from moved_in(source, node, block[place - 1])
    yield from moved_out(source, node, above)
    if isinstance(node, ast.Assign):
        yield from moved_before_loops(source, node, above)
        yield from moved_into_loops(source, node, block[place + 1 :])


def moved_in(source: Source, node: Any, earlier: Any) -> Iterator[Change]:
    """Into each block that ends just above it."""
    lines = source.whole_lines(node.lineno, node.end_lineno)
    while hasattr(earlier, "body") and not isinstance(earlier, DEFINITIONS):
        earlier = (getattr(earlier, "orelse", None) or earlier.body)[-1]
        yield Change("indented-too-little", UNDO, node.lineno, lines, source.indented_like(node, earlier))


def moved_out(source: Source, node: Any, above: list[Any]) -> Iterator[Change]:
    """Out of each block that it ends."""
    lines = source.whole_lines(node.lineno, node.end_lineno)
    for outer in reversed(above[1:]):
        # A `case` has no place of its own in the source.
        if getattr(outer, "end_lineno", None) == node.end_lineno and not isinstance(outer, DEFINITIONS):
            leaves_a_loop = isinstance(node, ast.Return) and isinstance(outer, LOOPS)
            slip = "early-exit" if leaves_a_loop else "indented-too-far"
            yield Change(slip, UNDO, node.lineno, lines, source.indented_like(node, outer))


def moved_before_loops(source: Source, node: Any, above: list[Any]) -> Iterator[Change]:
    start, end = source.whole_lines(node.lineno, node.end_lineno)
    slip = "flag-overwritten" if source.of(node.value) in ("True", "False") else "reset-too-often"
    for loop in (outer for outer in above if isinstance(outer, LOOPS)):
        loop_start = source.line_start(loop.lineno)
        text = f"{source.indented_like(node, loop)}\n{source.text[loop_start:start]}"
        yield Change(slip, UNDO, node.lineno, (loop_start, end), text)


def moved_into_loops(source: Source, node: Any, later: list[ast.stmt]) -> Iterator[Change]:
    start, end = source.whole_lines(node.lineno, node.end_lineno)
    for loop in (inner for statement in later for inner in ast.walk(statement) if isinstance(inner, LOOPS)):
        body_start = source.line_start(loop.body[0].lineno)
        text = f"{source.text[end:body_start]}{source.indented_like(node, loop.body[0])}\n"
        yield Change("reset-too-seldom", ADD, node.lineno, (start, body_start), text)


def changed_statement(source: Source, node: Any, above: list[Any]) -> Iterator[Change]:
    def instead(slip: str, text: str, cost: int = UNDO) -> Change:
        return Change(slip, cost, node.lineno, source.span(node), text)

    function = function_around(above)
    ends_its_function = function is not None and node is function.body[-1]
    if isinstance(node, (ast.Return, ast.Break)) and is_in_loop(above):
        yield instead("early-exit", "continue")
    if isinstance(node, ast.Return) and node.value and function and not ends_its_function:
        yield true_only_at_the_end(source, node, function)
    if isinstance(node, ast.Assign) and is_in_loop(above) and sets_a_flag(source, node):
        yield kept_flag(source, node)
    if isinstance(node, ast.AugAssign):
        for sign in OPERATORS:
            yield instead("other", f"{source.of(node.target)} {sign}= {source.of(node.value)}")
    elif isinstance(node, ast.Assign):
        for sign in "+|":
            yield instead("other", f"{source.of(node.targets[0])} {sign}= {source.of(node.value)}")
    elif isinstance(node, (ast.Continue, ast.Pass, ast.Break)):
        yield instead("other", "return False")
    elif isinstance(node, ast.If):
        yield negated(source, node.test)
    elif isinstance(node, ast.Return) and node.value:
        yield negated(source, node.value)
    if ends_its_function and not isinstance(node, ast.Return):
        yield instead("no-return", f"{source.of(node)}\n{source.indent(node.lineno)}return True", SEVERAL_LINES)


def is_in_loop(above: list[Any]) -> bool:
    return any(isinstance(outer, LOOPS) for outer in above)


def negated(source: Source, test: ast.expr) -> Change:
    return Change("other", UNDO, test.lineno, source.span(test), f"not ({source.of(test)})")


def true_only_at_the_end(source: Source, node: ast.Return, function: ast.FunctionDef) -> Change:
    rest = source.text[source.end(node) : source.end(function)]
    ending = f"\n{source.indent(function.body[0].lineno)}return True"
    text = f"if not ({source.of(node.value)}): return False{rest}{ending}"
    return Change("early-exit", UNDO, node.lineno, (source.start(node), source.end(function)), text)


def sets_a_flag(source: Source, node: ast.Assign) -> bool:
    """Whether it sets a name that is later returned or tested as it stands."""
    name = getattr(node.targets[0], "id", None)
    users = (above[-1] for other, above in source.nodes if isinstance(other, ast.Name) and other.id == name)
    return any(isinstance(user, (ast.Return, ast.BoolOp, ast.If, ast.UnaryOp)) for user in users)


def kept_flag(source: Source, node: ast.Assign) -> Change:
    name = source.of(node.targets[0])
    text = f"{name} = locals().get({name!r}, True) and ({source.of(node.value)})"
    return Change("flag-overwritten", UNDO, node.lineno, source.span(node), text)


def kept_flags(source: Source) -> Iterator[Change]:
    """A flag is often overwritten in the same way for rows, columns and boxes."""
    in_loops = [node for node, above in source.nodes if isinstance(node, ast.Assign) and is_in_loop(above)]
    flags = [node for node in in_loops if sets_a_flag(source, node) and source.of(node.value) != "False"]
    return source.together([kept_flag(source, flag) for flag in flags])
