import shutil

import pytest
from playwright.sync_api import expect

from calc import calculators
from scripts.chromium import system_chromium
from site_builder.build import render_site
from site_builder.source import Source, bundled_source
from tests.browser.visitor import SLUGS, Visitor

SNAPSHOT_SAVED = """async () => {
    const name = (await caches.keys()).find((name) => name.includes("snapshot"));
    return Boolean(name) && (await (await caches.open(name)).keys()).length === 2;
}"""
NOTE_PLAN = """
window.plans = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message, ...rest) {
    if (message.name === "snapshot") plans.push(message.data ? "snapshot" : "afresh");
    post.call(this, message, ...rest);
};
"""


def wait_until(page, script):
    for _ in range(600):
        if page.evaluate(script):
            return
        page.wait_for_timeout(100)
    raise AssertionError(f"never true: {script}")


def ready_for_offline(page):
    expect(page.locator("[data-offline]")).to_have_text("Ready to work offline")


def test_one_visit_keeps_every_page_and_calculator_for_when_the_server_is_gone(visit, host, site):
    visitor = visit("tools/ev/", service_workers="allow")
    page = visitor.page
    ready_for_offline(page)
    host.stop()
    for path in site:
        if path.endswith("index.html") and not path.startswith(("tools/", "embed/")):
            assert page.goto(host.url + path.removesuffix("index.html")).ok
            expect(page.locator("h1")).to_be_visible()
    for slug in SLUGS:
        page.goto(f"{host.url}tools/{slug}")
        assert visitor.follow(calculators.load(slug).examples[0]).answer()
        assert page.locator("[aria-invalid]").count() == 0
    page.goto(host.url + "embed/icm/index.html?from=blog")
    file = {"name": "a.txt", "mimeType": "text/plain", "buffer": "Zoë 1\nBo 3".encode("utf-16")}
    page.get_by_label("Open a file").set_input_files(file)
    expect(visitor.result).to_contain_text("Zoë")
    page.goto(host.url + "search/")
    page.get_by_role("searchbox").fill("Malmuth")
    expect(page.get_by_role("link", name="ICM calculator").first).to_be_visible()


def test_the_offline_copy_waits_for_the_first_answer(visit, host):
    host.packs_flow.clear()
    visitor = visit("tools/ev/", service_workers="allow")
    visitor.page.wait_for_timeout(500)
    asked = {path.rpartition("/")[2].partition(".")[0] for path in host.requests if ".bin" in path}
    assert asked == {"wasm", "core", "ev"}
    assert not [path for path in host.requests if "service-worker" in path]


def test_an_interrupted_save_is_not_called_ready_and_is_finished_later(visit, host):
    host.cut_off = "assets/icm."
    page = visit("tools/ev/", service_workers="allow").page
    expect(page.locator("[data-offline]")).to_have_text("Not yet saved for offline use")
    host.cut_off = ""
    page.reload()
    ready_for_offline(page)


def test_a_new_deploy_takes_over_and_the_old_cache_goes(visit, host, packs, tmp_path):
    content = shutil.copytree(bundled_source().content, tmp_path / "content")
    settings = (content / "site.toml").read_text().replace('"Feltmath"', '"Second edition"')
    (content / "site.toml").write_text(settings.replace("#0b6b5a", "#0b4b8a"))
    # The same Python under a new name, as a deploy that changes the calculator would give it.
    changed = {**packs, "ev": packs["ev"][:4] + b"\1" + packs["ev"][5:]}
    second = render_site(Source(content, bundled_source().templates), changed).contents

    host.cache_seconds = 600
    visitor = visit("tools/ev/", service_workers="allow").fill(pot="200")
    page = visitor.page
    ready_for_offline(page)
    editions = "async () => (await caches.keys()).filter((name) => name.startsWith('feltmath '))"
    [old] = page.evaluate(editions)
    host.files = second
    host.requests.clear()
    page.evaluate("async () => void (await navigator.serviceWorker.ready).update()")
    page.get_by_role("button", name="Reload").click()
    expect(page.locator(".brand")).to_have_text("Second edition")
    assert not [path for path in host.requests if "wasm" in path]
    [new] = page.evaluate(editions)
    assert new != old
    host.stop()
    page.reload()
    assert "+37.50" in visitor.answer()


def test_the_site_can_be_installed_as_an_app(browser, host):
    # The headless shell installs nothing, so it would find no fault.
    with browser.browser_type.launch(executable_path=system_chromium()) as whole_browser:
        page = whole_browser.new_page()
        page.goto(host.url + "tools/ev/")
        ready_for_offline(page)
        devtools = page.context.new_cdp_session(page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
        problems = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}


@pytest.fixture
def returning(make_page, host):
    """A visitor who has been before, so that a snapshot is stored."""
    page = make_page(service_workers="block")
    page.add_init_script(NOTE_PLAN)
    page.goto(host.url + "tools/icm/#stacks=Secretname+1,+Bo+2&payouts=9")
    wait_until(page, SNAPSHOT_SAVED)
    return Visitor(page)


def test_a_repeat_visit_starts_from_a_snapshot_that_holds_no_input(returning, host):
    page = returning.page
    assert not page.evaluate(
        """async () => {
            const cache = await caches.open((await caches.keys())[0]);
            const bytes = await (await cache.matchAll())[1].arrayBuffer();
            return new TextDecoder("latin1").decode(bytes).includes("Secretname");
        }"""
    )
    for slug in SLUGS:
        page.goto(f"{host.url}tools/{slug}/")
        assert returning.follow(calculators.load(slug).examples[0]).answer()
        assert page.evaluate("window.plans") == ["snapshot"]


@pytest.mark.parametrize(
    ("fix_digest", "plans"), [(False, ["afresh"]), (True, ["snapshot", "afresh"])]
)
def test_a_damaged_snapshot_falls_back_to_a_fresh_start(returning, host, fix_digest, plans):
    returning.page.evaluate(
        """async (fixDigest) => {
            const cache = await caches.open((await caches.keys())[0]);
            const [, key] = await cache.keys();
            const stored = await cache.match(key);
            const bytes = new Uint8Array(await stored.arrayBuffer()).fill(255, 100_000);
            const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join();
            const headers = fixDigest ? { "X-Digest": digest } : stored.headers;
            await cache.put(key, new Response(bytes, { headers }));
        }""",
        fix_digest,
    )
    returning.page.goto(host.url + "tools/ev/#pot=200&call=50&equity=35")
    assert "+37.50" in returning.answer()
    assert returning.page.evaluate("window.plans") == plans


def test_the_single_file_runs_every_calculator_from_the_disk(site, make_page, tmp_path):
    file = tmp_path / "feltmath.html"
    file.write_bytes(site["offline/feltmath.html"])
    assert file.stat().st_size <= 8_000_000
    page = make_page(offline=True)
    page.goto(file.as_uri())
    visitor = Visitor(page)
    assert "75.00" in visitor.fill(stacks="10 30", payouts="100").answer()
    for slug in SLUGS:
        page.get_by_label("Calculator", exact=True).select_option(slug)
        expect(page.locator(f'[data-calculator="{slug}"]')).to_be_visible()
        assert visitor.answer()
        assert page.locator("[aria-invalid]").count() == 0
    page.get_by_label("Calculator", exact=True).select_option("icm")
    expect(visitor.field("stacks")).to_have_value("10 30")
    page.get_by_role("link", name="Open this spot").click()
    expect(visitor.result).to_contain_text("32.69")
