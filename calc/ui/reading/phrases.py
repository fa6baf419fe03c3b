"""One entry in free text: `Bo Li 3,000`, `2nd: $30`, `Seat 4: Cy (2000 in chips)`, `20x 15000`."""

import re
from functools import lru_cache

from calc.ui.errors import quoted
from calc.ui.reading.kinds import Entry, Kind, fault, has_digit
from calc.ui.reading.numbers import is_currency, parse, plain

_NTH = r"(\d{1,6})(?:st|nd|rd|th|[º°ª]|\.0?(?!\d))?"
_PLACES = rf"(?:(?:seat|places?|rank) ?)?#?{_NTH}(?: ?(?:[-–—]|to) ?{_NTH})?(?: places?)?"
# Patterns are left for `re` to compile on first use: a plain list of numbers needs none of them.
_LABEL = rf"(?i)({_PLACES})(?: ?[:)=] ?| [-–—] | )(?=\D*\d)"
_REPEAT = r"(\d[\d,]{0,8})( ?)[xX×*]( ?)(\S.*)|(\S.{0,30}) [xX×](\d{1,6})"
_ASIDE = r"\(([^()]{1,40})\)$"
_IN_CHIPS = r"\(([^()]{1,40}?) in chips"
_NUMBERED_NAMES = ("player", "villain", "opponent")
# “mil” is a million in English and a thousand in Spanish.
_UNREAD_SCALES = ("mil", "mill", "millions", "mio", "mn", "billion", "bn", "grand", "lakh")
_ORDINALS = {
    "winner": 1,
    "runner-up": 2,
    **{
        word: place
        for place, word in enumerate(
            ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"],
            1,
        )
    },
}


@lru_cache(2048)
def places(label: str) -> tuple[int, int] | None:
    """The first and last place of `3`, `3rd` or `3-5`."""
    if label.isdecimal() and len(label) < 7:
        return int(label), int(label)
    if place := _ORDINALS.get(label.lower().removesuffix(" place")):
        return place, place
    found = re.fullmatch(rf"(?i){_PLACES}[:)]?", plain(label))
    return (int(found[1]), int(found[2] or found[1])) if found else None


def repeat(text: str) -> tuple[int, str, bool] | None:
    """The count and amount of `20x 15000` or `15000 x20`, and whether the x leans to the count."""
    found = re.fullmatch(_REPEAT, text)
    if not found:
        return None
    count, amount = parse(found[1] or found[6]), found[4] or found[5]
    if not (count and count[0].is_integer() and parse(amount)):
        return None
    if found[2] and not found[3] and amount.isdecimal():
        return int(amount), found[1], True
    return int(count[0]), amount, bool(found[6] or (found[3] and not found[2]))


def is_amount(text: str) -> bool:
    if text.isdecimal() or parse(text):
        return True
    return ("x" in text or "X" in text or "×" in text or "*" in text) and bool(repeat(text))


def joined(before: str, word: str) -> str:
    """The two words as one, if they are parts of one amount (`50 €`, `20x 15000`); else empty."""
    both = f"{before} {word}"
    if before.isdecimal() and word in ("x", "X", "×", "*"):
        return both
    if before.isalpha() and not before.isupper():  # Kr is a name, and CHF a currency
        return ""
    return both if is_amount(both) else ""


def refuse_scale(line: int, amount: str, word: str) -> None:
    """Taken for a name, the word in `1.2 mil` would leave a stack of 1.2."""
    if word.rstrip(".") in _UNREAD_SCALES:
        raise fault(
            line,
            f"{quoted(f'{amount} {word}')} is unclear. Type the whole number, "
            "or use k for thousands and M for millions.",
        )


def read_phrase(line: int, text: str, kind: Kind) -> Entry:
    """Where no amount is found, the likeliest text stands in for it, to be quoted later."""
    text = text.strip().rstrip(",;")
    if is_amount(text):
        return line, "", "", text
    rest = " ".join(text.replace("：", ":").split()).removesuffix(" each")
    label = ""
    if (
        rest[:1].isdecimal() or rest[:4].lower() in ("seat", "plac", "rank") or rest[:1] == "#"
    ) and (found := re.match(_LABEL, rest)):
        # A bare number is a seat or rank only if it is small: in `5000 Ann 25` it is not.
        bare = found[0].strip().isdecimal()
        if not bare or kind.ranked or int(found[1]) <= max(10, line):
            label, rest = found[1], rest[found.end() :]
    if " in chips" in rest and (found := re.search(_IN_CHIPS, rest)):
        return line, label, rest[: found.start()].strip(), found[1]
    if label and is_amount(rest):
        return line, label, "", rest
    if "(" in rest:
        rest = _without_brackets(rest)
    for mark in (":", "=", " - ", " – "):
        if mark in rest:
            name, _, amount = rest.rpartition(mark)
            if is_amount(amount.strip()) and not _holds_entry(name):
                return line, label, name.strip(), amount.strip()
    return line, label, *_name_and_amount(line, rest, kind)


def _without_brackets(text: str) -> str:
    """In `Ann (5000)` the brackets hold the amount; in `Ann 5000 (25bb)`, only a remark."""
    found = re.search(_ASIDE, text)
    if not found:
        return text
    before = text[: found.start()].strip()
    if not before or before[-1] in ":=":
        return text  # an accountant's minus sign
    last_words = before.split()[-2:]
    if last_words[0].lower() not in _NUMBERED_NAMES:
        if is_amount(last_words[-1]) or is_amount(" ".join(last_words)):
            return before
        if last_words[-1][0].isdecimal():
            return text  # a mistyped amount, which the remark must not replace
    return f"{before}: {found[1]}"


def _holds_entry(name: str) -> bool:
    """True of `Ann: 5000 Bo`, which is no name."""
    return any(is_amount(word.rstrip(",;")) for word in name.split()[1:-1])


def _name_and_amount(line: int, text: str, kind: Kind) -> tuple[str, str]:
    name, _, last = text.rpartition(" ")
    if name.lower() in ("player", "seat") and last.isdecimal() and float(last) <= 10:
        return "", text
    letters = name.replace(" ", "").isalpha()
    if letters and not is_currency(name.rpartition(" ")[2]) and is_amount(last):
        return name, last
    parts: list[str] = []
    for word in text.split(" "):
        numbered = len(parts) == 1 and parts[0].lower() in _NUMBERED_NAMES
        if numbered and word.isdecimal() and not text.endswith(f"{parts[0]} {word}"):
            parts[0] += f" {word}"
        elif parts and (both := joined(parts[-1], word)):
            parts[-1] = both
        else:
            parts.append(word)
    numeric = [part for part in parts if part[:1].isdecimal() or is_amount(part)]
    amounts = [part for part in numeric if is_amount(part.rstrip(",;"))]
    # A name may start with a digit, but anywhere else such a word is a second or mistyped amount.
    if len(amounts) == 1 and numeric in (amounts, [parts[0], parts[-1]]):
        if amounts[0] == parts[-1]:
            return " ".join(parts[:-1]).rstrip(",;"), parts[-1]
        seat = parts[0].rstrip(".").isdecimal() and float(parts[0].rstrip(".")) <= max(10, line)
        if amounts[0] == parts[0] and len(numeric) == 1 and not seat:
            refuse_scale(line, parts[0], parts[1].lower())
            return " ".join(parts[1:]).lstrip("-– "), parts[0].rstrip(",;")
    if len(numeric) > 1:
        raise fault(
            line,
            f"{quoted(text)} has more than one number. Keep only the {kind.noun}, or put a colon "
            "before it if the other belongs to a name.",
        )
    return ("", parts[-1]) if has_digit(parts[-1]) else ("", text)
