"""Finds what to call in a learner's file, without running it."""

from __future__ import annotations

import ast

from call_checker import SCRIPT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

LEETCODE = "Solution.isValidSudoku"
PARTS = ("row", "col", "box", "cube", "block", "square", "unit", "group", "line", "sub")
HELPERS = ("print", "show", "read", "parse", "load", "main", "test")
UNITS = ("row", "line", "unit", "group", "digits", "nums", "numbers", "values")
SIZES = ("n", "N", "size", "side")


def takes(function: ast.FunctionDef, given: int) -> bool:
    count = len(function.args.posonlyargs) + len(function.args.args)
    return count - len(function.args.defaults) <= given <= count


def is_decorated(node: ast.FunctionDef | ast.ClassDef, name: str) -> bool:
    return any(name in ast.dump(decorator) for decorator in node.decorator_list)


def plain_candidates(tree: ast.Module) -> dict[str, ast.AST]:
    """Functions and methods whose one argument is the board."""
    found: dict[str, ast.AST] = {}
    for node in tree.body:
        if isinstance(node, ast.FunctionDef) and takes(node, 1):
            found[node.name] = node
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
            found.update({t.id: node for t in node.targets if isinstance(t, ast.Name)})
        elif isinstance(node, ast.ClassDef):
            methods = {item.name: item for item in node.body if isinstance(item, ast.FunctionDef)}
            is_easily_made = "__init__" not in methods or takes(methods["__init__"], 1)
            for name, method in methods.items():
                if takes(method, 1) if is_decorated(method, "staticmethod") else is_easily_made and takes(method, 2):
                    found[f"{node.name}.{name}"] = method
    return {name: node for name, node in found.items() if ".__" not in name}


def other_candidates(tree: ast.Module) -> dict[str, ast.AST]:
    """`Sudoku(board).is_valid()`, `check(board, n)`, and a method that was pasted without its class."""
    found: dict[str, ast.AST] = {}
    for node in tree.body:
        if isinstance(node, ast.FunctionDef) and takes(node, 2) and len(node.args.args) > 1:
            if node.args.args[0].arg == "self" or node.args.args[1].arg in SIZES:
                found[node.name] = node
        elif isinstance(node, ast.ClassDef):
            methods = {item.name: item for item in node.body if isinstance(item, ast.FunctionDef)}
            if takes(methods["__init__"], 2) if "__init__" in methods else is_decorated(node, "dataclass"):
                asks = {name: method for name, method in methods.items() if takes(method, 1) and name[0] != "_"}
                found.update({f"{node.name}(board).{name}": method for name, method in asks.items()})
    return found


def most_likely(found: dict[str, ast.AST], tree: ast.Module) -> list[str]:
    """Narrows the names down by one sign after another, skipping a sign that none has."""

    def short(name: str) -> str:
        return name.rpartition(".")[2]

    def mentions(name: str, *words: str) -> bool:
        return any(word in short(name).lower() for word in words)

    def returns_a_value(name: str) -> bool:
        returns = (n for n in ast.walk(found[name]) if isinstance(n, (ast.Return, ast.Lambda)))
        return any(isinstance(n, ast.Lambda) or n.value for n in returns)

    def is_used_by_another(name: str) -> bool:
        nodes = (n for other in names if other != name for n in ast.walk(found[other]))
        return any(getattr(n, "id", getattr(n, "attr", "")) == short(name) for n in nodes)

    names = list(found)
    signs: list[Callable[[str], bool]] = [
        lambda name: name == LEETCODE,
        lambda name: not mentions(name, *HELPERS),
        returns_a_value,
        lambda name: not is_used_by_another(name),
        lambda name: not mentions(name, *PARTS),
        lambda name: mentions(name, "valid", "check", "sudoku", "solved", "verify", "correct"),
        lambda name: short(name) in names_in(*guarded(tree)),
    ]
    for sign in signs:
        names = [name for name in names if sign(name)] or names
    return names


def names_in(*nodes: ast.AST) -> set[str]:
    return {getattr(inner, "id", getattr(inner, "attr", "")) for node in nodes for inner in ast.walk(node)}


def guarded(tree: ast.Module) -> list[ast.stmt]:
    return [node for node in tree.body if isinstance(node, ast.If) and "__name__" in names_in(node.test)]


def reads_input_at_once(tree: ast.Module) -> bool:
    """Whether merely loading the file gets as far as asking for input."""
    defined = {node.name: node for node in tree.body if isinstance(node, (ast.FunctionDef, ast.ClassDef))}
    reached = names_in(*(node for node in tree.body if node not in (*defined.values(), *guarded(tree))))
    while reached & defined.keys():
        reached |= names_in(*[defined.pop(name) for name in reached & defined.keys()])
    return bool(reached & {"input", "stdin"})


def checks_one_unit(name: str, function: ast.AST) -> bool:
    parameters = {node.arg for node in ast.walk(function) if isinstance(node, ast.arg)}
    return any(part in name.lower() for part in PARTS) or not parameters.isdisjoint(UNITS)


def find(source: str | bytes, wanted: str) -> dict[str, list[str]]:
    """`entries` are worth calling, the likeliest first. If there is none, `likely` and `all` tell why."""
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        # Running it will report the same error.
        return {"all": [], "likely": [], "entries": [wanted]}
    plain = plain_candidates(tree)
    found = {**plain, **other_candidates(tree)}
    if wanted:
        likely = [name for name in found if wanted in (name, name.replace("(board)", ""), name.rpartition(".")[2])]
        likely = [name for name in likely if name in plain] or likely
        entries = [SCRIPT] if wanted == SCRIPT else likely[:1] if len(likely) == 1 else []
        return {"all": list(found), "likely": likely, "entries": entries}
    likely = most_likely(found, tree)
    entries = list(dict.fromkeys(names[0] for names in (likely, most_likely(plain, tree)) if len(names) == 1))
    if LEETCODE not in entries and names_in(tree) & {"input", "stdin"}:
        is_likelier = reads_input_at_once(tree) or all(checks_one_unit(name, found[name]) for name in entries)
        entries.insert(0 if is_likelier else len(entries), SCRIPT)
    return {"all": list(found), "likely": likely, "entries": entries}
