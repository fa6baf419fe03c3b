"""The hand review in a browser, beside the same work natively: time to the results, and memory.

python -m benchmarks.review [--hands N ...]
"""

import argparse
import tempfile
import time
from itertools import islice
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from calc import bridge
from calc.review.sample import sample_hands
from scripts.chromium import system_chromium
from scripts.host import Host
from site_builder.build import render_site
from site_builder.runtime.packs import runtime_packs
from site_builder.source import bundled_source

HANDS_A_FILE = 2000
PATIENCE_MS = 1_800_000


def write_files(folder: Path, hands: int) -> list[Path]:
    dealt = islice(sample_hands(seats=6), hands)
    paths: list[Path] = []
    while text := "".join(islice(dealt, HANDS_A_FILE)):
        paths.append(folder / f"{len(paths)}.txt")
        paths[-1].write_text(text, encoding="utf-8")
    return paths


def native_seconds(paths: list[Path]) -> float:
    start = time.perf_counter()
    for step in bridge.solve("review", {"files": "\n".join(map(str, paths))}):
        if step.draft:
            break
    return time.perf_counter() - start


def peak_megabytes(browser: Browser) -> float:
    """The most that the page's process, which holds the worker, has had in memory. Linux only."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    peaks = [
        int(line.split()[1])
        for process in processes
        if process["type"] == "renderer"
        for line in Path(f"/proc/{process['id']}/status").read_text().splitlines()
        if line.startswith("VmHWM")
    ]
    return max(peaks) * 1024 / 1e6


def in_browser(browser: Browser, url: str, paths: list[Path], hands: int) -> tuple[float, float]:
    """Seconds from choosing the files to the results, and from a click to an open hand."""
    page = browser.new_page(service_workers="block")
    page.set_default_timeout(PATIENCE_MS)
    page.goto(f"{url}tools/review/")
    page.wait_for_selector("[data-state=live]")
    start = time.perf_counter()
    page.locator("[name=files]").set_input_files(paths)
    page.get_by_text(f"Read {hands:,} hands").wait_for()
    shown = time.perf_counter()
    page.locator("[data-table=hands] [data-fill]").first.dispatch_event("click")
    page.get_by_role("heading", name=f"Hand 1 of {hands:,}").wait_for()
    return shown - start, time.perf_counter() - shown


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, nargs="+", default=[10_000, 100_000])
    options = parser.parse_args()
    site = Host(render_site(bundled_source(), runtime_packs()).contents)
    print("  Hands  Text MB  Native hands/s  Browser hands/s  Browser s  Open a hand s  Peak MB")
    for hands in options.hands:
        with (
            tempfile.TemporaryDirectory() as folder,
            sync_playwright() as playwright,
            playwright.chromium.launch(executable_path=system_chromium()) as browser,
        ):
            paths = write_files(Path(folder), hands)
            size, native = sum(path.stat().st_size for path in paths), native_seconds(paths)
            seconds, opening = in_browser(browser, site.url, paths, hands)
            print(
                f"{hands:7,} {size / 1e6:8.0f} {hands / native:15,.0f} {hands / seconds:16,.0f} "
                f"{seconds:10.1f} {opening:14.2f} {peak_megabytes(browser):8.0f}"
            )


if __name__ == "__main__":
    main()
