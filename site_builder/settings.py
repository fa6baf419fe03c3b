"""content/site.toml: the site's name, colours and address."""

import re
import tomllib
from dataclasses import dataclass, fields, replace
from pathlib import Path
from urllib.parse import urlsplit

from site_builder.errors import BuildError


@dataclass(frozen=True)
class Settings:
    name: str
    tagline: str
    accent: str
    accent_dark: str
    language: str = "en-GB"
    base_url: str = ""
    """Ends in a slash, or is empty."""


def load_settings(content: Path, base_url: str | None = None) -> Settings:
    path = content / "site.toml"
    try:
        values = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except ValueError as error:
        raise BuildError(f"{path}: {error}") from None
    known = [field.name for field in fields(Settings)]
    for key, value in values.items():
        if key not in known:
            raise BuildError(f"{path}: `{key}` is not a setting. Use {', '.join(known)}.")
        if not isinstance(value, str):
            raise BuildError(f"{path}: `{key}` must be text in quotes.")
        if key.startswith("accent") and not re.fullmatch(r"#[0-9a-fA-F]{6}", value):
            raise BuildError(f'{path}: `{key}` must be a colour like "#0b6b5a", not "{value}".')
    try:
        settings = Settings(**values)
    except TypeError:
        raise BuildError(f"{path}: {', '.join(known[:4])} are all needed.") from None
    origin = "--base-url" if base_url else f"{path}: `base_url`"
    return replace(settings, base_url=_checked_url(base_url or settings.base_url, origin))


def _checked_url(url: str, origin: str) -> str:
    if url and not (re.fullmatch(r"https?://[^\s?#\"<>\[\]]+", url) and urlsplit(url).hostname):
        raise BuildError(f"{origin} must look like https://example.org/poker/, not {url}")
    return url and url.rstrip("/") + "/"
