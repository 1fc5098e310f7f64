from __future__ import annotations

import unittest
from typing import Any

from explain_guest.repairing.changes import small_changes
from explain_guest.repairing.examiner import Examiner
from explain_guest.repairing.expressions import Numbers
from explain_guest.repairing.indentation import reindentations
from explain_guest.repairing.search import oddities, repairs
from explain_guest.repairing.source import Source


def slips_that_give(wrong: str, right: str) -> list[str]:
    changes = small_changes(Source(wrong), Numbers(2, 2))
    return [change.slip for change in changes if change.made(wrong) == right]


def found(source: str, **changes: object) -> list[dict[str, object]]:
    """The repairs of a checker that should say whether its first cell is 1."""
    job: dict[str, Any] = {
        "call": {"entry": "function", "function": "f", "form": "numbers"},
        "boards": [{"values": [first, 7, 7, 7], "answer": first == 1} for first in range(4)],
        "answered": [],
        "loads": True,
        "key": {"replies": {"true": True, "false": False}, "other_words": None},
        "box_height": 2,
        "box_width": 2,
        **changes,
    }
    return [change.report() for change in repairs(source, Examiner("a.py", job), job)]


class Changes(unittest.TestCase):
    def test_each_slip_is_undone_under_its_name(self) -> None:
        for wrong, right, slip in [
            ("g[b % 2][j]", "g[b // 2][j]", "index"),
            ("r = c = 0\ng[r][r]", "r = c = 0\ng[r][(c)]", "same-index"),
            ("for i in range(1, 4): pass", "for i in range((0), 4): pass", "loop-bound"),
            ("for v in u:\n    a()\nb()", "for v in u:\n    a()\n    b()", "indented-too-little"),
            ("if v:\n    a()\n    b()", "if v:\n    a()\nb()", "indented-too-far"),
            ("for v in u:\n    s = []\n    a()", "s = []\nfor v in u:\n\n    a()", "reset-too-often"),
            ("s = [set()] * 4", "s = [set() for _ in range(4)]", "shared-container"),
            ("digits = '123456789'", "digits = '1234'", "fixed-size"),
            ("a[r % 2]\nb[r % 2]", "a[r // 2]\nb[r // 2]", "index"),
        ]:
            self.assertEqual(slips_that_give(wrong, right)[:1], [slip], wrong)

    def test_only_a_file_that_does_not_compile_is_reindented(self) -> None:
        broken = "def f(g):\n    for v in g:\n    print(v)\n"
        mended = broken.replace("    print", "        print")
        self.assertEqual([change.made(broken) for change in reindentations(broken)], [mended])
        self.assertEqual(reindentations(mended), [])

    def test_a_row_and_a_column_that_are_alike_are_less_odd(self) -> None:
        self.assertLess(oddities("g[b // 2 * 2][b % 2 * 2]"), oddities("g[b // 2 * 2][b % 2]"))


class Search(unittest.TestCase):
    def test_the_line_that_mends_it_is_found(self) -> None:
        self.assertEqual(found("def f(g):\n    first = g[0][1]\n    return first == 1"), [{"line": 2, "slip": "index"}])

    def test_the_hosts_key_says_what_a_reply_means(self) -> None:
        source = "def f(g):\n    first = g[0][1]\n    return 'Yes' if first == 1 else 'Nope'"
        self.assertEqual(found(source), [])
        key = {"replies": {'"nope"': False}, "other_words": True}
        self.assertEqual(found(source, key=key), [{"line": 2, "slip": "index"}])

    def test_there_is_none_if_what_was_left_out_mattered(self) -> None:
        source = "col = 1\nif col:\n    col = 0\ndef f(g):\n    return g[0][col] == 2"
        self.assertEqual(found(source, answered=[{"values": [2, 7, 7, 7], "answer": True}]), [])
