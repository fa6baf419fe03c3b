"""The Jinja templates, with errors that name the file and the line."""

import base64
import hashlib
from pathlib import Path
from traceback import extract_tb

import jinja2

from site_builder.errors import BuildError
from site_builder.settings import Settings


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
        self.filters["csp_hash"] = lambda text: integrity(text.encode())

    def render(self, name: str, **context: object) -> str:
        try:
            return self.get_template(name).render(context)
        except jinja2.TemplateSyntaxError as error:
            raise BuildError(f"{error.filename}:{error.lineno}: {error.message}") from None
        except (jinja2.TemplateError, TypeError) as error:
            frames = [f for f in extract_tb(error.__traceback__) if not f.filename.endswith(".py")]
            place = f"{frames[-1].filename}:{frames[-1].lineno}" if frames else self.folder / name
            raise BuildError(f"{place}: {type(error).__name__}: {error}") from None


def integrity(data: bytes) -> str:
    """A hash as browsers want it, in a security policy or on a fetch."""
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
