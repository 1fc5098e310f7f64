"""Rewrites a program so that it tells the tracer what it does, and works out what each line depends on."""

from __future__ import annotations

import ast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

COLUMN_NAMES = ("col", "column")
SIGNS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%"}
LONGEST_FORMULA = 200
NO_ARGUMENTS = ast.arguments([], [], None, [], [], None, [])


def names_in(node: ast.AST) -> list[str]:
    found = (n for n in ast.walk(node) if isinstance(n, ast.Name))
    return [n.id for n in sorted(found, key=lambda n: (n.lineno, n.col_offset))]


def arguments_of(function: str, node: ast.expr) -> list[ast.expr]:
    return node.args if isinstance(node, ast.Call) and getattr(node.func, "id", "") == function else []


def assignments(node: ast.Assign) -> Iterator[tuple[str, ast.expr]]:
    for target in node.targets:
        pairs = [(target, node.value)]
        if isinstance(target, ast.Tuple):
            values = node.value.elts if isinstance(node.value, ast.Tuple) else [node.value] * len(target.elts)
            if len(both := arguments_of("divmod", node.value)) == 2:
                signs = ast.FloorDiv(), ast.Mod()
                values = [ast.copy_location(ast.BinOp(both[0], sign, both[1]), node) for sign in signs]
            pairs = list(zip(target.elts, values))
        yield from ((name.id, value) for name, value in pairs if isinstance(name, ast.Name))


def sets_an_index(node: ast.AST) -> bool:
    targets = getattr(node, "targets", [getattr(node, "target", None)])
    return isinstance(node, ast.stmt) and any(
        isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store) and n.id in ("row", *COLUMN_NAMES)
        for target in targets
        if target
        for n in ast.walk(target)
    )


def hook(name: str, at: ast.AST, *arguments: object) -> ast.expr:
    tracer = ast.Attribute(ast.Name("__tracer__", ast.Load()), name, ast.Load())
    given: list[Any] = [a if isinstance(a, ast.expr) else ast.Constant(a) for a in arguments]  # type: ignore[arg-type]
    return ast.copy_location(ast.Call(tracer, given, []), at)


class Rewriter(ast.NodeTransformer):
    """Each hook is a method of the tracer that gives back what it was given, or a stand-in for it."""

    def __init__(self) -> None:
        # For each `a[x][y]`: where x and y come from, their formulas, and what may be counting there.
        self.sites: list[tuple[list[dict[str, object]], list[str], dict[str, str]]] = []
        self.variables_of_line: dict[int, list[str]] = {}
        # What each name was last set to: the line, and the names, lines and division behind it.
        self.origins: dict[str, tuple[list[str], list[int], bool]] = {}
        self.formulas: dict[str, str] = {}
        self.parameters: list[str] = []
        # Each with a formula for the number of its rounds.
        self.loop_variables: dict[str, str] = {}
        self.printing = False

    def origin(self, value: ast.expr) -> tuple[list[str], list[int], bool]:
        operators = [n.op for n in ast.walk(value) if isinstance(n, ast.BinOp)]
        names: list[str] = []
        lines = [value.lineno] if operators else []
        divides = "divmod" in names_in(value) or any(
            isinstance(op, (ast.Div, ast.FloorDiv, ast.Mod)) for op in operators
        )
        for name in names_in(value):
            behind = self.origins.get(name, ([], [], False))
            names, lines, divides = [*names, *behind[0], name], lines + behind[1], divides or behind[2]
        return list(dict.fromkeys(names)), sorted(set(lines)), divides

    def formula(self, node: ast.expr) -> str:
        """Its arithmetic written out, with a {hole} for each name that has none behind it, and ? for anything else."""
        if isinstance(node, ast.Name):
            return self.formulas.get(node.id, f"{{{node.id}}}")
        if isinstance(node, ast.BinOp):
            return f"({self.formula(node.left)} {SIGNS.get(type(node.op), '?')} {self.formula(node.right)})"
        if len(inner := arguments_of("int", node)) == 1:
            return f"int({self.formula(inner[0])})"
        return str(node.value) if isinstance(node, ast.Constant) and type(node.value) is int else "?"

    def enter(self, loop: ast.For | ast.comprehension) -> None:
        """A variable that runs from `start` in steps of 1 is written as `start` plus a count."""
        ends = [self.formula(end) for end in arguments_of("range", loop.iter)]
        start, stop = ["0", *ends][-2:] if len(ends) in (1, 2) else ("0", "?")
        for name in names_in(loop.target):
            self.formulas[name] = f"{{{name}}}" if start == "0" else f"({start} + {{{name}}})"
            self.loop_variables = {**self.loop_variables, name: f"{stop} - {start}"}

    def note_variables(self, node: ast.expr) -> None:
        names = [*self.parameters, *self.loop_variables, *self.origin(node)[0]]
        for line in range(node.lineno, (node.end_lineno or node.lineno) + 1):
            self.variables_of_line[line] = list(dict.fromkeys(self.variables_of_line.get(line, []) + names))

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        outer = self.origins, self.formulas, self.parameters, self.loop_variables
        self.origins, self.formulas, self.loop_variables = {}, {}, {}
        self.parameters = [argument.arg for argument in node.args.args]
        node.body = [self.visit(statement) for statement in node.body]
        self.origins, self.formulas, self.parameters, self.loop_variables = outer
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        outer = self.loop_variables
        self.enter(node)
        self.note_variables(node.iter)
        self.origins.update({name: self.origin(node.iter) for name in names_in(node.target)})
        self.generic_visit(node)
        self.loop_variables = outer
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        found = {name: self.origin(value) for name, value in assignments(node)}
        for name, text in [(name, self.formula(value)) for name, value in assignments(node)]:
            is_worked_out = "{" in text and "?" not in text and len(text) < LONGEST_FORMULA
            self.formulas[name] = text if is_worked_out else f"{{{name}}}"
        self.generic_visit(node)
        self.origins.update({name: (o[0], o[1] or [node.lineno], o[2]) for name, o in found.items()})
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.formulas.pop(getattr(node.target, "id", ""), None)
        self.generic_visit(node)
        # The target is looked up again only if it turns out to be gathering cells.
        again = type(node.target)(**{**dict(ast.iter_fields(node.target)), "ctx": ast.Load()})
        node.value = hook("merging", node, ast.Lambda(NO_ARGUMENTS, again), node.value)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.note_variables(node)
        inner, site = node.value, None
        if isinstance(inner, ast.Subscript) and isinstance(node.ctx, ast.Load):
            site = len(self.sites)
            # Python 3.8 wraps an index in a node that has no place.
            indices: list[Any] = [n.slice for n in (inner, node)]
            indices = [n if hasattr(n, "lineno") else getattr(n, "value", node) for n in indices]
            formulas = [*map(self.formula, indices)]
            holes = [part.partition("}")[0] for text in formulas for part in text.split("{")[1:]]
            others = {name: "?" for name in self.parameters + holes if name not in self.loop_variables}
            self.sites.append(([*map(self.describe, indices)], formulas, {**others, **self.loop_variables}))
            inner.value = hook("indexed", inner, self.visit(inner.value), site)
            inner.slice = self.visit(inner.slice)
        else:
            inner = self.visit(inner)
        node.value = hook("indexed" if isinstance(node.ctx, ast.Load) else "assigned", node, inner)
        node.slice = self.visit(node.slice)
        return node

    def describe(self, index: ast.expr) -> dict[str, object]:
        names, lines, divides = self.origin(index)
        # An index that is handed in may have been computed anywhere.
        is_whole = divides or not set(names) & set(self.parameters)
        lines = lines or [index.lineno]
        return {"line": lines[0] if is_whole and len(lines) == 1 else None, "divides": divides}

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.note_variables(node)
        was_printing = self.printing
        self.printing |= getattr(node.func, "id", "") == "print"
        self.generic_visit(node)
        self.printing = was_printing
        node.func = hook("called", node, node.func)
        return self.made(node)

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.note_variables(node)
        self.generic_visit(node)
        if len(node.ops) == 1 and isinstance(node.ops[0], (ast.In, ast.NotIn)):
            node.comparators = [hook("searched", node, node.comparators[0])]
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        if node.value:
            node.value = hook("returning", node, self.visit(node.value), node.lineno)
        return node

    def visit_GeneratorExp(self, node: ast.GeneratorExp | ast.SetComp | ast.ListComp) -> ast.AST:
        outer = {**self.formulas}, self.loop_variables
        for loop in node.generators:
            self.enter(loop)
            self.origins = {name: o for name, o in self.origins.items() if name not in names_in(loop.target)}
        self.note_variables(node)
        self.generic_visit(node)
        self.formulas, self.loop_variables = outer
        elements = ast.copy_location(ast.GeneratorExp(node.elt, node.generators), node)
        return hook("gathered", node, elements, type(node).__name__)

    visit_SetComp = visit_ListComp = visit_GeneratorExp

    def visit_BinOp(self, node: ast.BinOp | ast.List | ast.Set | ast.JoinedStr) -> ast.AST:
        self.note_variables(node)
        self.generic_visit(node)
        return node if isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del)) else self.made(node)

    visit_List = visit_Set = visit_JoinedStr = visit_BinOp

    def visit_FormattedValue(self, node: ast.FormattedValue) -> ast.AST:
        node.value = self.visit(node.value)
        return node

    def made(self, node: ast.expr) -> ast.expr:
        return node if self.printing else hook("made", node, node)

    def mark_steps(self, body: list[ast.stmt], *, set_later: bool) -> None:
        """Adds a hook wherever `row` and `col` have both had their turn in a round of a loop."""
        for n, statement in reversed(list(enumerate(body))):
            inside = any(sets_an_index(node) for node in ast.walk(statement) if node is not statement)
            is_loop = isinstance(statement, (ast.For, ast.While))
            for block in ("body", "orelse"):
                self.mark_steps(getattr(statement, block, []), set_later=set_later and not is_loop)
            if sets_an_index(statement) and not inside and (is_loop or not set_later):
                step = ast.copy_location(ast.Expr(hook("stepped", statement, statement.lineno)), statement)
                if isinstance(statement, ast.For):
                    statement.body.insert(0, step)
                else:
                    body.insert(n + 1, step)
            set_later |= inside or sets_an_index(statement)
