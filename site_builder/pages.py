"""Renders each page through its template."""

import base64
import hashlib
from collections.abc import Mapping
from pathlib import Path
from traceback import extract_tb
from typing import NamedTuple

import jinja2

from calc import bridge, calculators
from calc.ui import html
from calc.ui.calculator import Calculator
from calc.ui.reading.files import MAX_BYTES
from calc.work import finish
from site_builder.content import Page
from site_builder.errors import BuildError
from site_builder.files import SiteFiles
from site_builder.prose import render_prose
from site_builder.scope import prose_scope
from site_builder.settings import Settings

_TEMPLATE_BY_NAME = {"index": "home.html", "guides/index": "guides.html", "404": "not-found.html"}


class Tool(NamedTuple):
    """A calculator as a template needs it, with its example already worked out."""

    slug: str
    calculator: Calculator
    mode: str
    result: str
    editors: Mapping[str, str]


class Templates(jinja2.Environment):
    def __init__(self, folder: Path, settings: Settings) -> None:
        super().__init__(
            loader=jinja2.FileSystemLoader(folder),
            autoescape=jinja2.select_autoescape(["html", "svg", "xml"]),
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
        )
        self.folder = folder
        self.globals["site"] = settings
        self.filters["csp_hash"] = _csp_hash

    def render(self, name: str, **context: object) -> str:
        try:
            return self.get_template(name).render(context)
        except jinja2.TemplateSyntaxError as error:
            raise BuildError(f"{error.filename}:{error.lineno}: {error.message}") from None
        except (jinja2.TemplateError, TypeError) as error:
            frames = [f for f in extract_tb(error.__traceback__) if not f.filename.endswith(".py")]
            place = f"{frames[-1].filename}:{frames[-1].lineno}" if frames else self.folder / name
            raise BuildError(f"{place}: {type(error).__name__}: {error}") from None


def _csp_hash(text: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


def load_tool(slug: str) -> Tool:
    calculator = calculators.load(slug)
    defaults = calculator.defaults()
    return Tool(
        slug,
        calculator,
        calculator.mode_of(defaults),
        html.render(bridge.calculate(slug, defaults).blocks),
        {f.name: finish(f.editor(f.default)) for f in calculator.fields if f.editor},
    )


def add_pages(
    site: SiteFiles, pages: Mapping[str, Page], templates: Templates, settings: Settings
) -> None:
    scope = {**prose_scope(), "site": settings}
    templates.filters["page_named"] = pages.__getitem__
    templates.globals |= {
        "pages": pages,
        "max_file_bytes": MAX_BYTES,
        "tools": [page for page in pages.values() if page.section == "tools"],
        "guides": [p for p in pages.values() if p.section == "guides" and p.slug != "index"],
    }
    for page in pages.values():
        root = _root_from(page.route)
        if page.name == "404":
            # It is served at any depth, so only an absolute address is sure to be right.
            root = settings.base_url or root
        context = {"page": page, "root": root, "prose": render_prose(page, scope, root)}
        if page.section == "tools":
            tool = load_tool(page.slug)
            site.add(page.route, templates.render("tool.html", tool=tool, **context), page.file)
            embed = templates.render("embed.html", tool=tool, **context)
            site.add(f"embed/{page.slug}/", embed, page.file)
        else:
            name = _TEMPLATE_BY_NAME.get(page.name, "article.html")
            site.add(page.route, templates.render(name, **context), page.file)


def _root_from(route: str) -> str:
    return "../" * route.count("/") or "./"
