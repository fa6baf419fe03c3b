"""Reviews hands that have been read. docs/review.md and docs/leaks.md give the methods."""
