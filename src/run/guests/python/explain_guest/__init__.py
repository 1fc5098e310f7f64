"""The code that runs beside a learner's Python. It reports facts, and Rust judges them.

Starting Python is most of a grade's time. So each job imports only its own modules, and `typing`
and `dataclasses` are never imported at run time.
"""
