"""A list on one line. The first kind of divider that is present divides the values:

1. tabs, semicolons, slashes, bars and a comma followed by a space;
2. plain spaces;
3. commas;
4. hyphens (`50-30-20`).
"""

import re
from itertools import pairwise

from calc.ui.errors import InputError, quoted
from calc.ui.reading.kinds import MOST_VALUES, Entry, Kind, fault, has_digit
from calc.ui.reading.numbers import parse
from calc.ui.reading.phrases import is_amount, joined, places, read_phrase, refuse_scale
from calc.ui.reading.pieces import batches, cut, release
from calc.work import Progress, Work, stage

_STRONG = r"[\t;/|，；、]|,\s"
_GLANCE = 4_000
_MOST_WORDS = 5 * MOST_VALUES


def read_line(text: str, kind: Kind, notes: list[str]) -> Work[list[Entry]]:
    text = text.strip().strip(",;")
    if text[:1] + text[-1:] in ("[]", "()"):
        text = text[1:-1]
    heading, colon, _ = text[:20].partition(":")
    if colon and heading.lower() in kind.headings:
        text = text[len(heading) + 1 :].lstrip()
    glance = text[:_GLANCE]
    strong = _STRONG + (r"|(?<=\d),(?=[^\W\d])" if " " in glance else "")
    if re.search(strong, glance):
        divider, mark = strong, ""
    elif " " in glance or re.search(r"\s(?!\d{3}(?!\d))|\d{4}\s", glance):
        divider, mark = (" " if " " in glance else r"\s"), "spaces"
    elif '"' in glance:
        divider, mark = r'"(?:,"?)?|,"', ""
    elif "," in glance:
        divider, mark = ",", "commas"
    else:
        divider, mark = r"(?<=[\d%])-(?=\d)", ""
    positions, items = yield from stage(cut(text, divider, _MOST_WORDS), 0, 0.3)
    yield from stage(release(positions), 0.3, 0.3)
    if mark and _is_one_number(text, items, mark, kind):
        notes.append(f"{quoted(text)} was read as one number.")
        return [(0, "", "", text)]
    if mark:
        yield from stage(_check_thousands(items, mark, kind, notes), 0.3, 0.4)
    if mark == "spaces":
        items = yield from stage(_phrases(items, kind), 0.4, 0.6)
    return (yield from stage(_entries(items, kind), 0.6, 1))


def _is_one_number(text: str, items: list[str], mark: str, kind: Kind) -> bool:
    """True of `10,000`, and of the payout `1,500`, which would rise if it were two."""
    if len(items) < 2 or not parse(text):
        return False
    if any(map(_needless_zero, items[1:])):
        return True
    values = [number[0] for item in items if (number := parse(item))]
    return kind.ranked and mark == "commas" and any(a < b for a, b in pairwise(values))


def _needless_zero(item: str) -> bool:
    return item[0] == "0" and item[1:2].isdecimal()


def _check_thousands(items: list[str], mark: str, kind: Kind, notes: list[str]) -> Work[None]:
    """Refuse a list whose dividers may be thousands marks."""
    glue = "," if mark == "commas" else " "
    doubt, all_short = "", True
    for batch in batches(items):
        if batch.start:
            yield Progress(batch.start / len(items))
        some = items[max(batch.start - 1, 0) : batch.stop]
        all_short = all_short and not re.search(r"\d{4}", " ".join(some))
        for before, item in pairwise(some):
            if _needless_zero(item) and before[-1].isdecimal():
                raise _unclear_marks(before + glue + item, mark, kind)
            if all_short and not doubt:
                pair = before + glue + item
                doubt = pair if re.fullmatch(r"\D*[1-9][, ]\d{3}(?:\.\d\d)?\D*", pair) else ""
    if doubt and all_short:
        if mark == "commas":
            raise _unclear_marks(doubt, mark, kind)
        notes.append(f"{quoted(doubt)} was read as two numbers.")


def _unclear_marks(text: str, mark: str, kind: Kind) -> InputError:
    return InputError(
        f"In {quoted(text)}, {mark} could be thousands marks or separators. "
        f"Put a semicolon or a new line after each {kind.noun}."
    )


def _phrases(words: list[str], kind: Kind) -> Work[list[str]]:
    """Gather words into entries, each of which ends with its amount."""
    phrases: list[str] = []
    lead: list[str] = []
    last = ""
    named, unnamed = "", False
    for batch in batches(words):
        if batch.start:
            yield Progress(batch.start / len(words))
        for word in words[batch] + [""] * (batch.stop >= len(words)):
            apart = not word or (last[-1:].isdecimal() and word[0].isdecimal())
            if last and not apart and (both := joined(last, word)):
                last = both
                continue
            if _ends_entry(last):
                refuse_scale(0, last, word)
                phrases.append(" ".join([*lead, last]))
                named = named or (lead[0] if lead else "")
                unnamed = unnamed or not (lead or "x" in last or ":" in last)
                lead = []
            elif (last[:1].isdecimal() and not places(last)) or len(lead) > 20:
                raise not_an_amount(0, last, kind)
            elif lead and has_digit(lead[-1]) and not places(lead[-1]) and last != "each":
                raise not_an_amount(0, lead[-1], kind)  # a slip would join two players' names
            elif last and last != "each":
                lead.append(last)
            last = word
    # Among bare numbers, a word is likelier a slip than a name.
    if lead or (named and unnamed):
        raise not_an_amount(0, lead[0] if lead else named, kind)
    yield from release(words)
    return phrases


def _ends_entry(word: str) -> bool:
    if not word or (word.endswith(".") and len(word) <= 3):
        return False
    return is_amount(word) or is_amount(word.replace("=", ":").rpartition(":")[2].strip("()"))


def _entries(items: list[str], kind: Kind) -> Work[list[Entry]]:
    """Read each item. If names and amounts alternate (`Ann, 5000, Bo, 3000`), pair them."""
    first_pairs = zip(items[:40:2], items[1:40:2], strict=False)
    paired = len(items) % 2 == 0 and all(is_pair(*pair) for pair in first_pairs)
    entries: list[Entry] = []
    for batch in batches(items):
        if batch.start:
            yield Progress(batch.start / len(items))
        if paired:
            starts = range(len(items))[batch]
            entries += [read_pair(0, items[i], items[i + 1], kind) for i in starts if i % 2 == 0]
        else:
            entries += [read_phrase(0, item.strip(' "'), kind) for item in items[batch]]
    yield from release(items)
    return entries


def is_pair(name: str, amount: str) -> bool:
    name = name.strip()
    if is_amount(name) or not is_amount(amount.strip(' "')):
        return False
    return bool(places(name)) or not any(
        word[0].isdecimal() or (":" in word and has_digit(word)) or is_amount(word)
        for word in name.split()
    )


def read_pair(line: int, name: str, amount: str, kind: Kind) -> Entry:
    if not is_pair(name, amount):
        raise fault(
            line, f"{quoted(f'{name} {amount}')} is not a name and a {kind.noun}. Correct it."
        )
    name, amount = name.strip(' "'), amount.strip(' "')
    return (line, name, "", amount) if places(name) else (line, "", name, amount)


def not_an_amount(line: int, text: str, kind: Kind) -> InputError:
    return fault(
        line,
        f"{quoted(text)} is not a {kind.noun}. Correct it or remove it; "
        f"a list looks like {kind.example}.",
    )
