"""Numbers and lists as people type, paste and save them. The rules are in docs/input.md.

Nothing is imported here, so that a calculator loads only the readers that it uses.
"""
