"""Hold'em cards, ranges and equity. See docs/equity.md."""
