"""Small changes to one expression."""

from __future__ import annotations

import ast
import builtins
import re

from .source import ADD, OPERATORS, UNDO, Change, Source, is_call_to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

SIGNS: dict[type, str] = {
    **dict(zip((ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Mod, ast.BitOr, ast.BitAnd, ast.LShift), OPERATORS)),
    ast.Div: "/",
}
OPPOSITES = {"any": "all", "all": "any", "min": "max", "max": "min", "list": "sorted", "append": "extend"}


class Numbers:
    """The numbers that a checker of this board is likely to need."""

    def __init__(self, height: int, width: int) -> None:
        self.height, self.width, self.size = height, width, height * width
        self.sides = {height, width}
        self.all = [str(height), str(width), str(self.size)]


def changed_expression(source: Source, node: ast.expr, above: list[Any], numbers: Numbers) -> Iterator[Change]:
    slip, names = role(node, above), source.names_in_scope(above)

    def instead(cost: int, text: str) -> Change:
        return Change(slip, cost, node.lineno, source.span(node), text)

    for text in dict.fromkeys(undone(source, node, names, numbers)):
        yield instead(UNDO, f"({text})")
    if isinstance(node, ast.BinOp):
        # Written in place, since another operator may bind differently.
        start, end = source.end(node.left), source.start(node.right)
        for sign in OPERATORS:
            text = re.sub(r"[-+*/%|&<]+", sign, source.text[start:end], count=1)
            yield Change(slip, UNDO, node.lineno, (start, end), text)
    if is_call_to("range", node):
        for step in numbers.sides:
            yield instead(ADD, f"range(0, {numbers.size}, {step})")
    if slip in ("index", "loop-bound") and isinstance(node, (ast.Name, ast.BinOp)):
        is_whole = not isinstance(above[-1], ast.BinOp)
        for text in added(source.of(node), names if is_whole else [], numbers.sides):
            yield instead(ADD, f"({text})")


def role(node: ast.expr, above: list[Any]) -> str:
    """The slip that a change to this expression undoes, by what the expression is for."""
    outwards = list(zip([node, *reversed(above)], reversed(above)))
    for child, parent in outwards:
        if isinstance(parent, ast.Subscript) and child is parent.slice:
            return "same-index" if any(map(has_one_index_twice, above[-4:])) else "index"
        is_looped_over = isinstance(parent, (ast.For, ast.comprehension)) and child is parent.iter
        if is_looped_over and (isinstance(child, (ast.Tuple, ast.List)) or is_call_to("range", child)):
            return "loop-bound"
        if isinstance(parent, ast.stmt):
            break
    whole, user = next((child, parent) for child, parent in outwards if not isinstance(parent, ast.BinOp))
    return "index" if is_kept_arithmetic(whole, user) else "other"


def has_one_index_twice(node: ast.AST) -> bool:
    if not isinstance(node, ast.Subscript) or not isinstance(node.value, ast.Subscript):
        return False
    return ast.dump(node.slice) == ast.dump(node.value.slice)


def is_kept_arithmetic(whole: ast.AST, user: ast.AST) -> bool:
    """Whether it is arithmetic on plain names, which is stored, made into a key or passed on."""
    if any(isinstance(inner, (ast.Call, ast.List, ast.Subscript)) for inner in ast.walk(whole)):
        return False
    if isinstance(user, (ast.Assign, ast.Tuple)):
        return isinstance(whole, (ast.BinOp, ast.Name))
    return isinstance(user, ast.Call) and not is_call_to("range", user) and isinstance(whole, ast.BinOp)


def undone(source: Source, node: ast.expr, names: list[str], numbers: Numbers) -> Iterator[str]:
    """What the expression may have been meant to be."""
    if isinstance(node, ast.Name):
        yield from other_names(node.id, names)
    elif isinstance(node, ast.Constant):
        yield from other_constants(node.value, names, numbers)
    elif isinstance(node, ast.BinOp):
        yield from other_arithmetic(source, node, numbers)
    elif isinstance(node, ast.BoolOp):
        yield from other_logic(source, node)
    elif isinstance(node, ast.Compare):
        yield from other_comparisons(source, node)
    elif isinstance(node, ast.UnaryOp):
        yield bracketed(source, node.operand)
    elif isinstance(node, ast.Subscript):
        yield from other_subscripts(source, node)
    elif isinstance(node, ast.Call) and node.args:
        yield from other_calls(source, node, numbers)


def bracketed(source: Source, node: ast.AST) -> str:
    return f"({source.of(node)})"


def other_names(name: str, names: list[str]) -> Iterator[str]:
    if name in OPPOSITES:
        yield OPPOSITES[name]
    if name in names or not hasattr(builtins, name):
        yield from (other for other in names if other != name)


def other_constants(value: object, names: list[str], numbers: Numbers) -> Iterator[str]:
    if isinstance(value, bool):
        yield str(not value)
    elif isinstance(value, int):
        yield from (other for other in [str(value + 1), str(value - 1), "0", *numbers.all] if other != str(value))
        if value in (0, 1):
            yield from names
    elif value in ("", "0", "."):
        yield from ("'.'", "0")


def other_arithmetic(source: Source, node: ast.BinOp, numbers: Numbers) -> Iterator[str]:
    right = bracketed(source, node.right)
    yield bracketed(source, node.left)
    yield right
    if isinstance(node.left, ast.BinOp):
        # `a * b % c` as `a * (b % c)`.
        first, second = bracketed(source, node.left.left), bracketed(source, node.left.right)
        yield f"{first} {SIGNS.get(type(node.left.op))} ({second} {SIGNS.get(type(node.op))} {right})"
    # The same wrong size twice, as in `2 * (b // 2)`.
    words = re.findall(r"\w+", source.of(node))
    for word in dict.fromkeys(word for word in words if words.count(word) > 1):
        for side in (numbers.height, numbers.width):
            yield re.sub(rf"\b{word}\b", str(side), source.of(node))


def other_logic(source: Source, node: ast.BoolOp) -> Iterator[str]:
    word, other = (" and ", " or ") if isinstance(node.op, ast.And) else (" or ", " and ")
    parts = [bracketed(source, value) for value in node.values]
    for n in range(1, len(parts)):
        yield word.join(parts[:n]) + other + word.join(parts[n:])
    yield other.join(parts)


def other_comparisons(source: Source, node: ast.Compare) -> Iterator[str]:
    sides = [node.left, *node.comparators]
    for first, second in zip(sides, sides[1:]):
        before = source.text[source.start(node) : source.end(first)]
        between = source.text[source.end(first) : source.start(second)]
        after = source.text[source.start(second) : source.end(node)]
        for sign in ("in", "not in") if "in" in between else ("==", "!=", "<", "<=", ">", ">="):
            # Any brackets around the two sides stay.
            yield before + re.sub(r"[^()\s][^()]*", f" {sign} ", between, count=1) + after


def other_subscripts(source: Source, node: ast.Subscript) -> Iterator[str]:
    if ":" in source.of(node):
        yield source.of(node.value)
    two_indices = re.fullmatch(r"(\w+)(\[[^][]*\])(\[[^][]*\])", source.of(node))
    if two_indices:
        yield two_indices.expand(r"\1\3\2")


def other_calls(source: Source, node: ast.Call, numbers: Numbers) -> Iterator[str]:
    arguments = [bracketed(source, argument) for argument in node.args]
    if is_call_to("range", node):
        start, stop = ["0", *arguments] if len(arguments) == 1 else arguments[:2]
        yield from (f"range({stop})", f"range({start}, {stop})", f"range(1, {stop})")
        yield from (f"range({number})" for number in numbers.all)
    elif is_call_to("len", node):
        yield f"len(set({arguments[0]}))"


def added(text: str, names: list[str], sides: set[int]) -> Iterator[str]:
    """An index with a term or a factor that may have been left out."""
    tails = ["+ 1", "- 1", *(f"+ {name}" for name in names)]
    for side in sides:
        tails += [f"* {side}", f"// {side}", f"% {side}"]
        for jump in (f"{sign} {other} * {side}" for sign in ("//", "%") for other in sides):
            tails += [jump, *(f"+ {name} {jump}" for name in names)]
        tails += [f"+ {name} * {side}" for name in names]
    return (f"({text}) {tail}" for tail in tails)
