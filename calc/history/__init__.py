"""Reads hand histories. docs/hand-histories.md lists the rooms and the limits."""
