"""Tools for working on Feltmath. They are not installed with it."""
