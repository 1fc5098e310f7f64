"""Tries changed copies of a failing program."""
