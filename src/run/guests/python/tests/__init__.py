"""Run from the folder above: python3 -B -m unittest"""
