"""The styles, scripts and runtime packs that pages refer to."""

import base64
import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from site_builder.files import SiteFiles
from site_builder.pages import Templates
from site_builder.scripts import bundle


class Assets(NamedTuple):
    """Paths from the site's root."""

    styles: str
    icon: str
    calculator_script: str
    style_text: str
    """The styles themselves, for a page that has to stand alone."""


def add_assets(
    site: SiteFiles, static: Path, templates: Templates, packs: Mapping[str, bytes]
) -> Assets:
    sheets = [path.read_text(encoding="utf-8") for path in sorted((static / "css").glob("*.css"))]
    styles = "\n".join([templates.render("theme.css"), *sheets])
    constants = {
        "PACKS": {name: _add_pack(site, name, data) for name, data in packs.items()},
        "WORKER_SOURCE": bundle(static / "js/worker/main.js"),
    }
    # Embed snippets on other sites name this file, so its name never changes.
    site.add("embed.js", bundle(static / "js/resizer.js"))
    return Assets(
        styles=site.add_asset("site.css", styles),
        style_text=styles,
        icon=site.add_asset("icon.svg", templates.render("icon.svg")),
        calculator_script=site.add_asset(
            "calculator.js", bundle(static / "js/calculator-page.js", constants)
        ),
    )


def _add_pack(site: SiteFiles, name: str, data: bytes) -> dict[str, object]:
    """A pack is fetched as bytes or, where a sandbox forbids that, loaded as a script."""
    text = json.dumps(base64.b64encode(data).decode())
    script = f'document.currentScript.dispatchEvent(new CustomEvent("pack", {{detail: {text}}}));\n'
    return {
        # Not .gz: some hosts would add Content-Encoding, and the browser would unpack it early.
        "file": site.add_asset(f"{name}.bin", data).removeprefix("assets/"),
        "script": site.add_asset(f"{name}.pack.js", script).removeprefix("assets/"),
        "size": len(data),
    }
