"""A smoke test of every calculator in Firefox and WebKit, which Playwright cannot drive here."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from urllib.parse import urlencode

import pytest

from calc import bridge, calculators
from calc.ui import html
from tests.browser.visitor import SLUGS

# The text of the result and of CPython's HTML, once the result is live.
BOTH_TEXTS = """
const result = document.querySelector(`[data-calculator=${arguments[1]}] [data-state=live]`);
const ours = new DOMParser().parseFromString(arguments[0], "text/html").body.textContent;
return result && [result.textContent, ours];
"""
STATUS_TEXT = "return document.querySelector('[data-status]').innerText"


def program(name):
    if path := shutil.which(name):
        return path
    if os.environ.get("CI"):
        pytest.fail(f"{name} is not installed")
    return pytest.skip(f"{name} is not installed")


@contextmanager
def firefox(folder):
    from marionette_driver.marionette import Marionette

    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    client = Marionette(
        bin=program("firefox-esr"), port=port, headless=True, gecko_log=str(folder / "gecko.log")
    )
    try:
        client.start_session()
        yield client.navigate, lambda *a: client.execute_script(a[0], a[1:]), client.switch_to_frame
    finally:
        client.quit(in_app=False)
        client.cleanup()


@contextmanager
def webkit(folder):
    from selenium import webdriver

    driver_path = program("WebKitWebDriver")
    screen = subprocess.Popen([program("Xvfb"), "-displayfd", "1"], stdout=subprocess.PIPE)
    try:
        display = f":{int(screen.stdout.readline())}"
        service = webdriver.WebKitGTKService(driver_path, env={**os.environ, "DISPLAY": display})
        with webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service) as driver:
            yield driver.get, driver.execute_script, driver.switch_to.frame
    finally:
        screen.terminate()
        screen.communicate()


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_pages_a_sandboxed_embed_and_the_single_file_compute(
    engine, site, host, make_host, tmp_path
):
    file = tmp_path / "feltmath.html"
    file.write_bytes(site["offline/feltmath.html"])

    def link(slug):
        return urlencode(calculators.load(slug).examples[0], doseq=True)

    frame = f'<iframe sandbox="allow-scripts" src="{host.url}embed/icm/#{link("icm")}"></iframe>'
    blog = make_host({"index.html": frame.encode()})

    with engine(tmp_path) as (go, run, enter_frame):

        def check(slug):
            report = bridge.calculate(slug, calculators.load(slug).examples[0])
            deadline = time.monotonic() + 60
            expected = str(html.render(report.blocks))
            while not (texts := run(BOTH_TEXTS, expected, slug)) or texts[0] != texts[1]:
                assert time.monotonic() < deadline, (run(STATUS_TEXT), texts)
                time.sleep(0.1)

        # The second visit starts from whatever the first has stored, and loads the kernel.
        for slug in ("icm", "equity"):
            go(f"{host.url}tools/{slug}/#{link(slug)}")
            check(slug)
        go(file.as_uri())
        for slug in SLUGS:
            run("location.hash = arguments[0]", f"tool={slug}&{link(slug)}")
            check(slug)
        go(blog.url)
        enter_frame(0)
        check("icm")
