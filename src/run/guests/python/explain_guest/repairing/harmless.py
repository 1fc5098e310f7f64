"""Whether changed copies of a program may be run: only if nothing in it can reach outside Python.

A change can turn on code that its author had turned off, so what counts is what a program could
do, not what it does. This guards against accidents. It is no sandbox.
"""

from __future__ import annotations

import ast
import contextlib
import importlib
import importlib.util
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# All of their public names may be used.
WHOLE_MODULES = words("""
    __future__ bisect collections collections.abc copy dataclasses enum functools heapq itertools
    math operator pprint random re string typing
""")
# Only these names of theirs may.
PARTS_OF_MODULES = {
    "sys": words("argv exit maxsize setrecursionlimit stderr stdin stdout"),
    "time": words("perf_counter process_time time"),
    "numpy": words("""
        all any append arange array array_equal array_split asarray bincount bool_ concatenate copy
        count_nonzero empty full hsplit hstack int32 int64 int8 isin matrix max min ndarray nonzero ones
        prod ravel reshape sort split sqrt sum swapaxes transpose uint8 unique vsplit vstack where zeros
    """),
}
# These need no import, and open files, run text as code, or fetch what a string names.
BUILTIN_DOORS = words("breakpoint compile delattr eval exec getattr globals help locals open setattr vars")
# So do these, wherever they are found.
OTHER_DOORS = words("""
    attrgetter methodcaller get_field get_type_hints modules meta_path breakpointhook tofile dump ctypes
    gi_frame cr_frame ag_frame tb_frame f_back f_builtins f_globals f_locals
""")
# Others, such as __import__ and __globals__, lead into the interpreter.
PLAIN_DUNDERS = words("""
    __ __name__ __doc__ __all__ __author__ __version__ __slots__ __init__ __len__ __iter__ __contains__
    __getitem__ __eq__ __str__ __repr__
""")

OUTWARD_EVENTS = ("os.", "shutil.", "socket.", "sqlite3.", "subprocess.", "_posixsubprocess.", "_winapi.")
# An import needs these.
READING_EVENTS = ("os.listdir", "os.scandir", "os.add_dll_directory", "os.putenv", "os.unsetenv")


def is_harmless(source: str, path: str) -> bool:
    """Whether it, and every module beside `path` that it leads to, keeps to the lists above."""
    folder = os.path.dirname(path)
    unread: list[str | bytes] = [source]
    followed: set[str] = set()
    while unread:
        try:
            tree = ast.parse(unread.pop())
        except (SyntaxError, ValueError):
            return False
        if has_a_door(tree) or not keeps_to_public_names(tree):
            return False
        for module in {name.partition(".")[0] for name in imported(tree) if not is_listed(name)} - followed:
            followed.add(module)
            files = own_files(module, folder)
            if not files or not all(file.endswith(".py") for file in files):
                return False
            for file in files:
                with open(file, "rb") as opened:
                    unread.append(opened.read())
    return True


def is_listed(module: str) -> bool:
    return module in WHOLE_MODULES or module in PARTS_OF_MODULES


def imported(tree: ast.Module) -> Iterator[str]:
    """A relative import is left out: it stays within a package, all of which is read."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module


def own_files(module: str, folder: str) -> list[str]:
    """The code that importing it could run, or nothing unless Python finds it in the learner's folder."""
    try:
        spec = importlib.util.find_spec(module)
    except (ImportError, ValueError):
        return []
    if spec is None:
        return []
    places = [*(spec.submodule_search_locations or [spec.origin or ""])]
    if any(os.path.dirname(place) != folder for place in places):
        return []
    if spec.submodule_search_locations is None:
        return places
    return [
        os.path.join(parent, name)
        for place in places
        for parent, _, names in os.walk(place)
        for name in names
        if name.endswith((".py", ".pyc", ".pyd", ".so")) and os.path.basename(parent) != "__pycache__"
    ]


def has_a_door(tree: ast.Module) -> bool:
    def is_door(name: str) -> bool:
        is_dunder = name.startswith("__") and name.endswith("__")
        return name in OTHER_DOORS or (is_dunder and name not in PLAIN_DUNDERS)

    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and (node.id in BUILTIN_DOORS or is_door(node.id)):
            return True
        if isinstance(node, ast.Attribute) and is_door(node.attr):
            return True
        if isinstance(node, ast.alias) and is_door(node.name):
            return True
    return False


def keeps_to_public_names(tree: ast.Module) -> bool:
    """A listed module holds others that are not, as in `random._os`, so each use of one must be seen."""
    modules = module_names(tree)
    for parent in ast.walk(tree):
        if isinstance(parent, ast.ImportFrom):
            source = parent.module or ""
            if is_listed(source) and not all(offers(source, alias.name) for alias in parent.names):
                return False
        for node in ast.iter_child_nodes(parent):
            if not isinstance(node, ast.Name) or node.id not in modules:
                continue
            if not isinstance(parent, ast.Attribute) or not offers(modules[node.id], parent.attr):
                return False
    return True


def module_names(tree: ast.Module) -> dict[str, str]:
    """The listed module that each name stands for. LeetCode's are there with no import."""
    nodes = [*ast.walk(tree)]
    owners = {n.value.id for n in nodes if isinstance(n, ast.Attribute) and isinstance(n.value, ast.Name)}
    variables = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    variables |= {n.arg for n in nodes if isinstance(n, ast.arg)}
    modules = {name: name for name in owners - variables if is_listed(name)}
    for node in nodes:
        if isinstance(node, ast.Import):
            modules.update({alias.asname or alias.name: alias.name for alias in node.names if is_listed(alias.name)})
    return modules


def offers(module: str, name: str) -> bool:
    if module in PARTS_OF_MODULES:
        return name in PARTS_OF_MODULES[module]
    if name == "*" or is_listed(f"{module}.{name}"):
        return True
    is_module = isinstance(getattr(importlib.import_module(module), name, None), type(sys))
    return not name.startswith("_") and not is_module


class Guard:
    """An audit hook cannot be taken away, so there is one, which is turned on and off."""

    def __init__(self) -> None:
        self.is_added = self.is_on = False

    def refuse(self, event: str, arguments: tuple[object, ...]) -> None:
        if not self.is_on:
            return
        if event == "open":
            flags = arguments[2]
            is_outward = isinstance(flags, int) and bool(flags & (os.O_WRONLY | os.O_RDWR | os.O_CREAT))
        else:
            is_outward = event.startswith(OUTWARD_EVENTS) and event not in READING_EVENTS
        if is_outward:
            raise PermissionError(f"a changed copy may not use {event}")


GUARD = Guard()


@contextlib.contextmanager
def nothing_leaves() -> Iterator[None]:
    """Makes writing a file, starting a program or using the network raise, in case the lists miss a way."""
    if not GUARD.is_added:
        sys.addaudithook(GUARD.refuse)
    GUARD.is_added = GUARD.is_on = True
    try:
        yield
    finally:
        GUARD.is_on = False
