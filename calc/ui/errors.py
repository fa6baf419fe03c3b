"""What to tell someone whose input cannot be used."""

_LONGEST_QUOTE = 40


class InputError(ValueError):
    """Names the cause and says what to type. `field` is the control that the message belongs to,
    and `row` says which one, from 0, if the field is repeated."""

    def __init__(self, message: str, field: str = "", row: int | None = None) -> None:
        super().__init__(message)
        self.field = field
        self.row = row


def quoted(text: str) -> str:
    """The user's own text, cut short and made safe for a terminal, to quote in a message."""
    shown = "".join(c if c.isprintable() else " " for c in text.strip()[:_LONGEST_QUOTE])
    return f"“{shown}…”" if len(text.strip()) > _LONGEST_QUOTE else f"“{shown}”"
