"""Collect, render, check, and only then write."""

from collections.abc import Mapping
from pathlib import Path

from calc import calculators
from site_builder.assets import add_assets
from site_builder.content import load_pages
from site_builder.files import SiteFiles
from site_builder.links import check_links
from site_builder.output import own_files, write_site
from site_builder.pages import Templates, add_pages
from site_builder.runtime.packs import runtime_packs
from site_builder.settings import load_settings
from site_builder.source import Source


def build(
    source: Source, out: Path, base_url: str | None = None, tarball: Path | None = None
) -> int:
    """Returns the number of pages."""
    own_files(out)  # Refuse someone else's folder before the slow part.
    site = render_site(source, runtime_packs(tarball), base_url)
    write_site(site.contents, out)
    return len(site.pages())


def render_site(
    source: Source, packs: Mapping[str, bytes], base_url: str | None = None
) -> SiteFiles:
    settings = load_settings(source.content, base_url)
    pages = load_pages(source.content, calculators.slugs())
    templates = Templates(source.templates, settings)
    site = SiteFiles()
    templates.globals["assets"] = add_assets(site, source.templates / "static", templates, packs)
    add_pages(site, pages, templates, settings)
    _add_own_files(site, source.content / "static")
    check_links(site, settings.base_url)
    return site


def _add_own_files(site: SiteFiles, folder: Path) -> None:
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            site.add(path.relative_to(folder).as_posix(), path.read_bytes())
