from __future__ import annotations

import importlib
import os
import sys
import tempfile
import unittest
from pathlib import Path

from explain_guest.repairing.harmless import is_harmless, nothing_leaves
from explain_guest.repairing.top_level import without_actions


class InAFolder(unittest.TestCase):
    def setUp(self) -> None:
        temporary = tempfile.TemporaryDirectory()
        self.addCleanup(temporary.cleanup)
        self.folder = Path(temporary.name)
        sys.path.append(temporary.name)
        self.addCleanup(sys.path.remove, temporary.name)

    def is_harmless(self, source: str, files: dict[str, str] | None = None) -> bool:
        for name, text in (files or {}).items():
            (self.folder / name).parent.mkdir(exist_ok=True)
            (self.folder / name).write_text(text)
        importlib.invalidate_caches()
        return is_harmless(source, str(self.folder / "a.py"))

    def test_ordinary_checkers_are_harmless(self) -> None:
        for source in [
            "from __future__ import annotations\nfrom typing import *\nimport collections.abc",
            "import re, sys\nre.compile('1')\nprint(sys.stdin.read(), file=sys.stderr)",
            "import numpy as np\nnp.unique(np.array(g))",
            "class A(B):\n    def __init__(self): super().__init__()\nif __name__ == '__main__': A()",
            "def f(string):\n    copy = string.split()\n    return copy",
        ]:
            self.assertTrue(self.is_harmless(source), source)

    def test_no_way_out_is_harmless(self) -> None:
        for source in [
            "import os",
            "import not_installed",
            "from logging import FileHandler",
            "write = open",
            "eval('1')",
            "__import__('os')",
            "__builtins__",
            "getattr(a, 'b')",
            "globals()['op' + 'en']",
            "print.__self__",
            "().__class__.__base__.__subclasses__()",
            "(n for n in ()).gi_frame",
            "from operator import attrgetter",
            "from random import _os",
            "import dataclasses\ndataclasses.sys",
            "import random\nother = random",
            "import sys\nsys.path.append('..')",
            "sys.modules['os']",
            "import numpy as np\nnp.savetxt('a', g)",
            "from numpy import *",
            "g.tofile('a')",
        ]:
            self.assertFalse(self.is_harmless(source), source)

    def test_its_own_modules_are_followed_to_the_end(self) -> None:
        self.assertTrue(self.is_harmless("import one", {"one.py": "import two", "two.py": "import one, math"}))
        self.assertFalse(self.is_harmless("import one", {"two.py": "import shutil"}))
        self.assertTrue(self.is_harmless("from kit import a", {"kit/a.py": "from . import b", "kit/b.py": ""}))
        self.assertFalse(self.is_harmless("from kit import a", {"kit/b.py": "import socket"}))

    def test_a_file_named_like_a_module_of_pythons_does_not_vouch_for_it(self) -> None:
        self.assertFalse(self.is_harmless("import shutil", {"shutil.py": ""}))

    def test_files_can_only_be_read_while_a_copy_runs(self) -> None:
        file = self.folder / "notes.txt"
        file.write_text("kept")
        with nothing_leaves():
            self.assertRaises(PermissionError, file.write_text, "")
            if sys.version_info >= (3, 8, 2):
                self.assertRaises(PermissionError, os.remove, file)
            self.assertEqual(file.read_text(), "kept")
        file.unlink()


class TopLevel(unittest.TestCase):
    def test_what_sets_a_checker_up_stays(self) -> None:
        source = "import math\nN = 9\nT = []\nfor n in range(N):\n    if n:\n        T.append(n)\ndef f(g): print(g)\n"
        self.assertEqual(without_actions(source), source)

    def test_what_does_things_goes_and_lines_keep_their_numbers(self) -> None:
        source = "ON = False\nif ON:\n    wipe()\nmain()\nn = int(input())\nhalf = n // 2\nfor n in T: show(n)\nN = 9"
        self.assertEqual(without_actions(source), "ON = False" + "\n" * 7 + "N = 9")
