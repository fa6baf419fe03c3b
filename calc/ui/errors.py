"""What to tell someone whose input cannot be used."""

_LONGEST_QUOTE = 40


class InputError(ValueError):
    """Names the cause and says what to type. `field` is the control that the message belongs to."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field


def quoted(text: str) -> str:
    """The user's own text, cut short and made safe for a terminal, to quote in a message."""
    shown = "".join(c if c.isprintable() else " " for c in text.strip()[:_LONGEST_QUOTE])
    return f"“{shown}…”" if len(text.strip()) > _LONGEST_QUOTE else f"“{shown}”"
