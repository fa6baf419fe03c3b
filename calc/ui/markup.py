"""Builds HTML in which everything is escaped unless it came from `tag`."""

from collections.abc import Iterable
from typing import TypeAlias

_VOID = frozenset({"input", "br"})


class Html(str):
    """Markup that is safe as it stands."""

    def __html__(self) -> str:
        """Lets Jinja place it without escaping it again."""
        return str(self)


Child: TypeAlias = str | Iterable["Child"] | None


def _escape(text: str) -> str:
    """`html.escape` would make the browser download and build a table of every named entity."""
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def join(*children: Child) -> Html:
    return Html("".join(map(_markup_of, children)))


def _markup_of(child: Child) -> str:
    if isinstance(child, Html):
        return child
    if isinstance(child, str):
        return _escape(child)
    return "" if child is None else "".join(map(_markup_of, child))


def tag(element: str, /, *children: Child, **attributes: str | float | bool | None) -> Html:
    """
    >>> tag("p", "<b>", class_="note", data_name='"', hidden=True, title=None)
    '<p class="note" data-name="&quot;" hidden>&lt;b&gt;</p>'
    """
    opening = element
    for key, value in attributes.items():
        if value is not None and value is not False:
            opening += " " + key.rstrip("_").replace("_", "-")
            opening += (
                "" if value is True else '="' + _escape(str(value)).replace('"', "&quot;") + '"'
            )
    if element in _VOID:
        return Html(f"<{opening}>")
    return Html(f"<{opening}>{''.join(map(_markup_of, children))}</{element}>")
