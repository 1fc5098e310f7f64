"""Every small change that undoes one of the usual slips in a checker."""

from __future__ import annotations

import ast
import re

from .expressions import Numbers, changed_expression
from .source import SEVERAL_LINES, UNDO, Change, Source
from .statements import changed_statement, kept_flags, moved_statement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def small_changes(source: Source, numbers: Numbers) -> list[Change]:
    changes = [*single_changes(source, numbers)]
    return [*changes, *in_every_copy(source, changes)]


def single_changes(source: Source, numbers: Numbers) -> Iterator[Change]:
    """Where several mend one line, the first names the slip."""
    yield from resized(source, numbers)
    for node, above in source.nodes:
        if isinstance(node, ast.stmt):
            yield from moved_statement(source, node, above)
            yield from changed_statement(source, node, above)
    yield from kept_flags(source)
    yield from unshared(source)
    yield from called(source)
    for node, above in source.nodes:
        if isinstance(node, ast.expr) and not isinstance(getattr(node, "ctx", None), ast.Store):
            yield from changed_expression(source, node, above, numbers)


def in_every_copy(source: Source, changes: list[Change]) -> Iterator[Change]:
    """An index that is written out more than once is wrong more than once."""
    copies: dict[str, list[tuple[int, int]]] = {}
    for node in source.whole_sums():
        copies.setdefault(source.of(node), []).append(source.span(node))
    for text, spans in copies.items():
        if len(spans) == 1:
            continue
        (start, end), (_, last_end) = min(spans), max(spans)
        for change in changes:
            if start <= change.start and change.end <= end:
                everywhere = source.text[start:last_end].replace(text, change.made_within(source.text, start, end))
                yield Change(change.slip, SEVERAL_LINES, change.line, (start, last_end), everywhere)


def resized(source: Source, numbers: Numbers) -> Iterator[Change]:
    """Each line with its numbers for 9x9 replaced by those for this board."""
    size = numbers.size
    if size == 9:
        return
    values = [str(value) for value in range(1, size + 1)]
    for_this_size = {3: numbers.height, 8: size - 1, 9: size, 10: size + 1, 45: size * (size + 1) // 2, 81: size**2}
    for number, line in enumerate(source.lines, 1):
        # 123456789 or 1, 2, 3, ..., 9, with whatever is between them kept.
        text = re.sub(r"1(,? ?)2\1(?:\d\1){6}9", lambda found: found[1].join(values), line)
        if text == line:
            text = re.sub(r"\b\d+\b", lambda found: str(for_this_size.get(int(found[0]), found[0])), line)
        if text != line:
            yield Change("fixed-size", UNDO, number, source.whole_lines(number, number), text)


def unshared(source: Source) -> Iterator[Change]:
    """`[set()] * 9` as nine sets."""
    changes = []
    for node, _ in source.nodes:
        if not (isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult) and isinstance(node.left, ast.List)):
            continue
        if len(node.left.elts) == 1 and not isinstance(node.left.elts[0], ast.Constant):
            from_bracket = source.end(node.left) - 1, source.end(node)
            loop = f" for _ in range({source.of(node.right)})]"
            changes.append(Change("shared-container", UNDO, node.lineno, from_bracket, loop))
    yield from changes
    yield from source.together(changes)


def called(source: Source) -> Iterator[Change]:
    """A function of the program's that is only named, called with nothing or with a name."""
    functions = {node.name for node, _ in source.nodes if isinstance(node, ast.FunctionDef)}
    for node, above in source.nodes:
        name = getattr(node, "id", getattr(node, "attr", ""))
        if name in functions and not isinstance(above[-1], ast.Call):
            for argument in ("", *source.names_in_scope(above)):
                yield Change("not-called", UNDO, node.lineno, source.span(node), f"{source.of(node)}({argument})")
