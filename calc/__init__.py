"""Poker maths: numbers in, numbers out. The public names are listed in docs/api.md."""
