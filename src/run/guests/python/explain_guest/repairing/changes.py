"""The small changes that undo the usual slips in a checker."""

from __future__ import annotations

import ast
import builtins
import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

# Adding something can make up for a slip elsewhere, so it counts only if nothing can be undone.
UNDO, ADD, SEVERAL_LINES = range(3)
LOOPS = (ast.For, ast.While)
OPERATORS = ("+", "-", "*", "//", "%", "|", "&", "<<")
SIGNS: dict[type, str] = {
    **dict(zip((ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Mod, ast.BitOr, ast.BitAnd, ast.LShift), OPERATORS)),
    ast.Div: "/",
}
OPPOSITES = {"any": "all", "all": "any", "min": "max", "max": "min", "list": "sorted", "append": "extend"}


class Change:
    """`kind` is what the report calls the slip."""

    def __init__(self, kind: str, cost: int, line: int, span: tuple[int, int], text: str) -> None:
        self.kind, self.cost, self.line, self.text = kind, cost, line, text
        self.start, self.end = span

    def made(self, source: str) -> str:
        return source[: self.start] + self.text + source[self.end :]


class Source:
    def __init__(self, text: str) -> None:
        self.text, self.lines = text, text.split("\n")
        self.starts = [0, *(match.end() for match in re.finditer("\n", text)), len(text)]
        self.tree = ast.parse(text)
        # Each node that runs when the file is graded, with those above it.
        self.nodes: list[tuple[Any, list[Any]]] = []
        self.collect(self.tree, [])

    def collect(self, node: ast.AST, above: list[ast.AST]) -> None:
        for field, value in ast.iter_fields(node):
            for child in value if isinstance(value, list) else [value]:
                is_main = isinstance(child, ast.If) and "__name__" in self.of(child.test)
                is_text = isinstance(child, ast.JoinedStr) or field in ("annotation", "returns")
                if isinstance(child, ast.AST) and not is_main and not is_text:
                    self.nodes.append((child, [*above, node]))
                    self.collect(child, [*above, node])

    def span(self, node: Any) -> tuple[int, int]:
        # The parser counts columns in bytes.
        ends = (node.lineno, node.col_offset), (node.end_lineno, node.end_col_offset)
        start, end = (self.starts[n - 1] + len(self.lines[n - 1].encode()[:column].decode()) for n, column in ends)
        return start, end

    def of(self, node: Any) -> str:
        return self.text[slice(*self.span(node))]

    def indent(self, line: int) -> str:
        return self.lines[line - 1][: -len(self.lines[line - 1].lstrip())]

    def whole_lines(self, first: int, last: int) -> tuple[int, int]:
        return self.starts[first - 1], self.starts[last - 1] + len(self.lines[last - 1])

    def shifted(self, first: int, last: int, indent: str) -> str:
        return "\n".join(indent + line[len(self.indent(first)) :] for line in self.lines[first - 1 : last])

    def top_level_spans(self) -> list[tuple[int, int]]:
        lasts = {statement.end_lineno or 0 for statement in self.tree.body}
        ends = [*(self.starts[line] for line in sorted(lasts)[:-1]), len(self.text)]
        return list(zip([0, *ends], ends))


def small_changes(source: Source, height: int, width: int) -> Iterator[Change]:
    changes = list(single_changes(source, height, width))
    yield from changes
    # An index that is written out more than once is wrong more than once.
    sums = [n for n, above in source.nodes if isinstance(n, ast.BinOp) and not isinstance(above[-1], ast.BinOp)]
    for text in dict.fromkeys(map(source.of, sums)):
        spans = sorted(source.span(n) for n in sums if source.of(n) == text)
        (start, end), last = spans[0], spans[-1][1]
        for change in (c for c in changes if len(spans) > 1 and start <= c.start and c.end <= end):
            mended = source.text[start : change.start] + change.text + source.text[change.end : end]
            everywhere = source.text[start:last].replace(text, mended)
            yield Change(change.kind, SEVERAL_LINES, change.line, (start, last), everywhere)


def single_changes(source: Source, height: int, width: int) -> Iterator[Change]:
    """Where several mend one line, the first names the slip."""
    yield from resized(source, height, width)
    for node, above in source.nodes:
        if isinstance(node, ast.stmt):
            yield from moved(source, node, above)
            yield from changed_statement(source, node, above)
    yield from kept_flags(source)
    yield from unshared(source)
    yield from called(source)
    for node, above in source.nodes:
        if isinstance(node, ast.expr) and not isinstance(getattr(node, "ctx", None), ast.Store):
            kind = role(node, above)
            names = names_in_scope(source, above)
            for text in dict.fromkeys(undone(source, node, names, height, width)):
                yield Change(kind, UNDO, node.lineno, source.span(node), f"({text})")
            if isinstance(node, ast.BinOp):
                # Written in place, since another operator may bind differently.
                between = source.span(node.left)[1], source.span(node.right)[0]
                for sign in OPERATORS:
                    text = re.sub(r"[-+*/%|&<]+", sign, source.text[slice(*between)], count=1)
                    yield Change(kind, UNDO, node.lineno, between, text)
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "range":
                for step in {height, width}:
                    yield Change(kind, ADD, node.lineno, source.span(node), f"range(0, {height * width}, {step})")
            if kind in ("index", "loop-bound") and isinstance(node, (ast.Name, ast.BinOp)):
                for text in added(
                    source.of(node), names if not isinstance(above[-1], ast.BinOp) else [], {height, width}
                ):
                    yield Change(kind, ADD, node.lineno, source.span(node), f"({text})")


def role(node: Any, above: list[Any]) -> str:
    for child, parent in zip([node, *above[::-1]], above[::-1]):
        if isinstance(parent, ast.Subscript) and child is parent.slice:
            pair = [n for n in above[-4:] if isinstance(n, ast.Subscript) and isinstance(n.value, ast.Subscript)]
            is_twice = any(ast.dump(n.slice) == ast.dump(n.value.slice) for n in pair)  # type: ignore[attr-defined]
            return "same-index" if is_twice else "index"
        if isinstance(parent, (ast.For, ast.comprehension)) and child is parent.iter:
            counts = (
                isinstance(child, (ast.Tuple, ast.List)) or getattr(getattr(child, "func", None), "id", "") == "range"
            )
            if counts:
                return "loop-bound"
        if isinstance(parent, ast.stmt):
            break
    # Arithmetic on plain names, which is stored, passed on or made into a key.
    whole = next(n for n, parent in zip([node, *above[::-1]], above[::-1]) if not isinstance(parent, ast.BinOp))
    parent = next(n for n in above[::-1] if not isinstance(n, ast.BinOp))
    is_plain = all(not isinstance(n, (ast.Call, ast.List, ast.Subscript)) for n in ast.walk(whole))
    is_kept = (
        isinstance(parent, (ast.Assign, ast.Tuple)) or isinstance(parent, ast.Call) and isinstance(whole, ast.BinOp)
    )
    is_sum = isinstance(whole, (ast.BinOp, ast.Name)) and getattr(getattr(parent, "func", None), "id", "") != "range"
    return "index" if is_plain and is_kept and is_sum else "other"


def names_in_scope(source: Source, above: list[Any]) -> list[str]:
    scope = next((n for n in above[::-1] if isinstance(n, ast.FunctionDef)), above[0])
    inner = [n for n, over in source.nodes if scope in over or not any(isinstance(o, ast.FunctionDef) for o in over)]
    stored = (n.id for n in inner if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store))
    return list(dict.fromkeys([*stored, *(n.arg for n in inner if isinstance(n, ast.arg))]))


def undone(source: Source, node: Any, names: list[str], height: int, width: int) -> Iterator[str]:
    def part(child: ast.AST) -> str:
        return f"({source.of(child)})"

    numbers = [str(n) for n in (height, width, height * width)]
    if isinstance(node, ast.Name):
        yield from [OPPOSITES[node.id]] if node.id in OPPOSITES else []
        yield from (
            (name for name in names if name != node.id) if node.id in names or not hasattr(builtins, node.id) else []
        )
    elif isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield str(not node.value)
    elif isinstance(node, ast.Constant) and isinstance(node.value, int):
        yield from (n for n in [str(node.value + 1), str(node.value - 1), "0", *numbers] if n != str(node.value))
        yield from names if node.value in (0, 1) else []
    elif isinstance(node, ast.Constant) and node.value in ("", "0", "."):
        yield from ("'.'", "0")
    elif isinstance(node, ast.BinOp):
        left, right, sign = part(node.left), part(node.right), SIGNS.get(type(node.op))
        yield from (left, right)
        if isinstance(node.left, ast.BinOp):
            yield f"{part(node.left.left)} {SIGNS.get(type(node.left.op))} ({part(node.left.right)} {sign} {right})"
        # The same wrong size twice, as in 2 * (b // 2).
        words = re.findall(r"\w+", source.of(node))
        for word in {word for word in words if words.count(word) > 1}:
            yield from (re.sub(rf"\b{word}\b", number, source.of(node)) for number in numbers[:2])
    elif isinstance(node, ast.BoolOp):
        word, parts = " and " if isinstance(node.op, ast.And) else " or ", [part(value) for value in node.values]
        yield from (
            word.join(parts[:n]) + {" and ": " or ", " or ": " and "}[word] + word.join(parts[n:])
            for n in range(1, len(parts))
        )
        yield (" or " if word == " and " else " and ").join(parts)
    elif isinstance(node, ast.Compare):
        sides = [node.left, *node.comparators]
        for first, second in zip(sides, sides[1:]):
            (start, end), cut = source.span(node), (source.span(first)[1], source.span(second)[0])
            between = source.text[slice(*cut)]
            for sign in ("in", "not in") if "in" in between else ("==", "!=", "<", "<=", ">", ">="):
                swapped = re.sub(r"[^()\s][^()]*", f" {sign} ", between, count=1)
                yield source.text[start : cut[0]] + swapped + source.text[cut[1] : end]
    elif isinstance(node, ast.UnaryOp):
        yield part(node.operand)
    elif isinstance(node, ast.Subscript):
        yield from [source.of(node.value)] if ":" in source.of(node) else []
        flipped = re.fullmatch(r"(\w+)(\[[^][]*\])(\[[^][]*\])", source.of(node))
        yield from [flipped.expand(r"\1\3\2")] if flipped else []
    elif isinstance(node, ast.Call) and getattr(node.func, "id", "") == "range" and node.args:
        start_, stop = ("0", part(node.args[0])) if len(node.args) == 1 else map(part, node.args[:2])
        yield from (f"range({stop})", f"range({start_}, {stop})", f"range(1, {stop})")
        yield from (f"range({number})" for number in numbers)
    elif isinstance(node, ast.Call) and getattr(node.func, "id", "") == "len" and node.args:
        yield f"len(set({part(node.args[0])}))"


def added(text: str, names: list[str], sides: set[int]) -> Iterator[str]:
    yield from (f"({text}) + 1", f"({text}) - 1", *(f"({text}) + {name}" for name in names))
    for k in sides:
        yield from (f"({text}) {tail}" for tail in (f"* {k}", f"// {k}", f"% {k}"))
        for split in (f"{sign} {side} * {k}" for sign in ("//", "%") for side in sides):
            yield from (f"({text}) {split}", *(f"({text}) + {name} {split}" for name in names))
        yield from (f"({text}) + {name} * {k}" for name in names)


def changed_statement(source: Source, node: Any, above: list[Any]) -> Iterator[Change]:
    def instead(kind: str, text: str, cost: int = UNDO) -> Change:
        return Change(kind, cost, node.lineno, source.span(node), text)

    in_loop = any(isinstance(n, LOOPS) for n in above)
    function = next((n for n in above[::-1] if isinstance(n, ast.FunctionDef)), None)
    if isinstance(node, (ast.Return, ast.Break)) and in_loop:
        yield instead("early-exit", "continue")
    if isinstance(node, ast.Return) and node.value and function and node is not function.body[-1]:
        # It may answer false at once, but true only at the very end.
        (start, end), last = source.span(node), source.span(function)[1]
        ending = f"\n{source.indent(function.body[0].lineno)}return True"
        text = f"if not ({source.of(node.value)}): return False{source.text[end:last]}{ending}"
        yield Change("early-exit", UNDO, node.lineno, (start, last), text)
    if isinstance(node, ast.Assign) and sets_a_flag(source, node) and in_loop:
        yield instead("flag-overwritten", kept_flag(source, node))
    if isinstance(node, ast.AugAssign):
        yield from (instead("other", f"{source.of(node.target)} {sign}= {source.of(node.value)}") for sign in OPERATORS)
    elif isinstance(node, ast.Assign):
        yield from (instead("other", f"{source.of(node.targets[0])} {sign}= {source.of(node.value)}") for sign in "+|")
    elif isinstance(node, (ast.Continue, ast.Pass, ast.Break)):
        yield instead("other", "return False")
    elif isinstance(node, (ast.If, ast.Return)) and (test := node.test if isinstance(node, ast.If) else node.value):
        yield Change("other", UNDO, test.lineno, source.span(test), f"not ({source.of(test)})")
    if function and node is function.body[-1] and not isinstance(node, ast.Return):
        yield instead("no-return", f"{source.of(node)}\n{source.indent(node.lineno)}return True", SEVERAL_LINES)


def sets_a_flag(source: Source, node: ast.Assign) -> bool:
    """Whether it sets a name that is later returned or tested as it stands."""
    name = getattr(node.targets[0], "id", None)
    uses = (above[-1] for n, above in source.nodes if isinstance(n, ast.Name) and n.id == name)
    return any(isinstance(use, (ast.Return, ast.BoolOp, ast.If, ast.UnaryOp)) for use in uses)


def kept_flag(source: Source, node: ast.Assign) -> str:
    name = source.of(node.targets[0])
    return f"{name} = locals().get({name!r}, True) and ({source.of(node.value)})"


def kept_flags(source: Source) -> Iterator[Change]:
    """A flag is often overwritten in the same way for rows, columns and boxes."""
    sets = [n for n, above in source.nodes if isinstance(n, ast.Assign) and any(isinstance(a, LOOPS) for a in above)]
    flags = [n for n in sets if sets_a_flag(source, n) and source.of(n.value) != "False"]
    yield from together(source, "flag-overwritten", [(f.lineno, source.span(f), kept_flag(source, f)) for f in flags])


def together(source: Source, kind: str, edits: list[tuple[int, tuple[int, int], str]]) -> Iterator[Change]:
    """Several edits as one change, at the line of the first. Each is a line, a span and its new text."""
    if len(edits) > 1:
        lines, spans, texts = zip(*sorted(edits, key=lambda edit: edit[1]))
        gaps = [source.text[end:start] for (_, end), (start, _) in zip(spans, spans[1:])]
        text = "".join(new + gap for new, gap in zip(texts, [*gaps, ""]))
        yield Change(kind, SEVERAL_LINES, lines[0], (spans[0][0], spans[-1][1]), text)


def unshared(source: Source) -> Iterator[Change]:
    """`[set()] * 9` as nine sets."""
    edits = [
        (n.lineno, (source.span(n.left)[1] - 1, source.span(n)[1]), f" for _ in range({source.of(n.right)})]")
        for n, _ in source.nodes
        if isinstance(n, ast.BinOp) and isinstance(n.op, ast.Mult) and isinstance(n.left, ast.List)
        if len(n.left.elts) == 1 and not isinstance(n.left.elts[0], ast.Constant)
    ]
    yield from (Change("shared-container", UNDO, *edit) for edit in edits)
    yield from together(source, "shared-container", edits)


def called(source: Source) -> Iterator[Change]:
    """A function of the program's that is only named, called with nothing or with a name."""
    functions = {n.name for n, _ in source.nodes if isinstance(n, ast.FunctionDef)}
    for node, above in source.nodes:
        if getattr(node, "id", getattr(node, "attr", "")) in functions and not isinstance(above[-1], ast.Call):
            for name in ("", *names_in_scope(source, above)):
                yield Change("not-called", UNDO, node.lineno, source.span(node), f"{source.of(node)}({name})")


def moved(source: Source, node: Any, above: list[Any]) -> Iterator[Change]:
    first, last, parent = node.lineno, node.end_lineno, above[-1]
    block = next(value for _, value in ast.iter_fields(parent) if isinstance(value, list) and node in value)
    place, lines = block.index(node), source.whole_lines(first, last)
    if len(source.indent(first)) != node.col_offset:
        return
    earlier = block[place - 1] if place else None
    while hasattr(earlier, "body") and not isinstance(earlier, (ast.FunctionDef, ast.ClassDef)):
        earlier = (getattr(earlier, "orelse", None) or getattr(earlier, "body", []))[-1]
        yield Change(
            "indented-too-little", UNDO, first, lines, source.shifted(first, last, source.indent(earlier.lineno))
        )
    for outer in (
        n for n in above[:0:-1] if n.end_lineno == last and not isinstance(n, (ast.FunctionDef, ast.ClassDef))
    ):
        kind = "early-exit" if isinstance(node, ast.Return) and isinstance(outer, LOOPS) else "indented-too-far"
        yield Change(kind, UNDO, first, lines, source.shifted(first, last, source.indent(outer.lineno)))
    if not isinstance(node, ast.Assign):
        return
    for loop in (n for n in above if isinstance(n, LOOPS)):
        start = source.starts[loop.lineno - 1]
        text = f"{source.shifted(first, last, source.indent(loop.lineno))}\n{source.text[start : lines[0]]}"
        kind = "flag-overwritten" if source.of(node.value) in ("True", "False") else "reset-too-often"
        yield Change(kind, UNDO, first, (start, lines[1]), text)
    for loop in (n for later in block[place + 1 :] for n in ast.walk(later) if isinstance(n, LOOPS)):
        end = source.starts[loop.body[0].lineno - 1]
        text = f"{source.text[lines[1] : end]}{source.shifted(first, last, source.indent(loop.body[0].lineno))}\n"
        yield Change("reset-too-seldom", ADD, first, (lines[0], end), text)


def reindented(text: str) -> Iterator[Change]:
    """For a file that does not compile: each way to indent one line so that every level is as deep."""
    lines = list(re.finditer(r"(?m)^( *)[^\s#]", text))
    depths = [len(m[1]) for m in lines]
    rises = [after - before for before, after in zip(depths, depths[1:]) if after > before]
    unit = max(rises, key=rises.count, default=4)
    for n, line in enumerate(lines):
        for depth in range(0, (depths[n - 1] if n else 0) + unit + 1, unit):
            around = [*depths[max(n - 2, 0) : n], depth, *depths[n + 1 : n + 2]]
            if depth != depths[n] and all(after <= before + unit for before, after in zip(around, around[1:])):
                kind = "indented-too-far" if depth < depths[n] else "indented-too-little"
                yield Change(kind, UNDO, text.count("\n", 0, line.start()) + 1, line.span(1), " " * depth)


def resized(source: Source, height: int, width: int) -> Iterator[Change]:
    """Each line with its numbers for 9x9 replaced by those for this board."""
    size = height * width
    numbers = {3: height, 8: size - 1, 9: size, 10: size + 1, 45: size * (size + 1) // 2, 81: size**2}
    for n, line in enumerate(source.lines, 1):
        text = re.sub(r"1(,? ?)2\1(?:\d\1){6}9", lambda m: m[1].join(map(str, range(1, size + 1))), line)
        if text == line:
            text = re.sub(r"\b\d+\b", lambda m: str(numbers.get(int(m[0]), m[0])), line)
        if size != 9 and text != line:
            yield Change("fixed-size", UNDO, n, source.whole_lines(n, n), text)
