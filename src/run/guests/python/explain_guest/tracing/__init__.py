"""Runs a program on one board, and notes what it reads."""
