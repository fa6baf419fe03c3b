import pytest

from site_builder.errors import BuildError
from site_builder.files import SiteFiles
from site_builder.links import check_links

BASE_URLS = ["", "https://example.org/poker/"]


def check(markup, base_url):
    site = SiteFiles()
    site.add("", '<p id="top">', "index.md")
    site.add("chip.png", b"")
    for route in ("tools/ev/", "embed/ev/", "tools/other/"):
        site.add(route, "<p>", "tool.md")
    site.add("about/", f'<p id="café">{markup}', "about.md")
    check_links(site, base_url)


@pytest.mark.parametrize("base_url", BASE_URLS)
@pytest.mark.parametrize(
    ("good", "bad", "reason"),
    [
        ("../", "../gone/", "leads to no page"),
        ("../tools/ev/?from=here", "../tools/ev", "end its path with /"),
        ("../#top", "../#bottom", "leads to no anchor"),
        ("#caf%C3%A9", "#top", "leads to no anchor"),
        ("https://example.com/", "/tools/ev/", "leads outside the site"),
        ("mailto:ann@example.org", "../../", "leads outside the site"),
        ("//example.com/", "https://[example.com]/", "is not an address"),
        ("../tools/ev/#pot=1%2C500", "../tools/ev/#pot=lots", "carries bad input"),
        ("../embed/ev/#pot=100&amp;call=5", "../embed/ev/#pott=100", "carries bad input"),
        ("../tools/ev/#mode=bluff", "../#pot=100", "no calculator"),
        ("../tools/other/", "../tools/other/#pot=100", "no calculator"),
    ],
)
def test_only_the_broken_link_is_reported(good, bad, reason, base_url):
    with pytest.raises(BuildError, match=reason) as failure:
        check(f'<a href="{good}"></a><a href="{bad}"></a>', base_url)
    (fault,) = str(failure.value).splitlines()
    assert fault.startswith(f"about.md: the link {bad} ")


@pytest.mark.parametrize("base_url", BASE_URLS)
@pytest.mark.parametrize(
    "element", ['<img src="{}">', '<script src="{}"></script>', '<link rel="icon" href="{}">']
)
def test_nothing_is_loaded_from_another_origin(element, base_url):
    addresses = ["../chip.png", "data:,", "https://example.com/a", "//example.com/b", "gone.png"]
    with pytest.raises(BuildError) as failure:
        check("".join(map(element.format, addresses)), base_url)
    assert str(failure.value).splitlines() == [
        "about.md: the link https://example.com/a is loaded from another site.",
        "about.md: the link //example.com/b is loaded from another site.",
        "about.md: the link gone.png leads to no page.",
    ]


def test_the_build_reports_every_page_with_a_broken_link(site):
    one, other = site.page("one", "[a](/gone/)"), site.page("other", "[b](/one/#gone)")
    with pytest.raises(BuildError) as failure:
        site.render()
    blamed = [fault.partition(": the link")[0] for fault in str(failure.value).splitlines()]
    assert blamed == [str(one), str(other)]
