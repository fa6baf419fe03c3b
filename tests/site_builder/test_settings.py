import pytest

from site_builder.errors import BuildError
from site_builder.settings import load_settings

GOOD = 'name = "N"\ntagline = "T"\naccent = "#0b6b5a"\naccent_dark = "#55d0b0"\n'


def test_the_flag_beats_the_file_and_gains_a_slash(site):
    site.write("site.toml", GOOD + 'base_url = "https://example.org/poker"')
    assert load_settings(site.content).base_url == "https://example.org/poker/"
    assert load_settings(site.content, "http://example.com//").base_url == "http://example.com/"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("name = Feltmath", "line 1"),
        ('name = "Zoë"'.encode("cp1252"), "utf-8"),
        ('name = "N"', "all needed"),
        (GOOD + 'colour = "red"', "`colour` is not a setting"),
        (GOOD + "language = 5", "`language` must be text"),
        (GOOD.replace("#0b6b5a", "red; } * { display: none"), "`accent` must be a colour"),
        (GOOD + 'base_url = "example.org"', "must look like https://"),
    ],
)
def test_a_mistake_names_the_file(site, text, reason):
    file = site.write("site.toml", text)
    with pytest.raises(BuildError, match=reason) as failure:
        load_settings(site.content)
    assert str(failure.value).startswith(f"{file}: ")


@pytest.mark.parametrize(
    "url", ["/poker/", "ftp://example.org", "https:///poker", "https://example.org/?a", 'http://a"']
)
def test_a_bad_base_url_names_the_flag(site, url):
    with pytest.raises(BuildError, match=r"^--base-url must look like"):
        load_settings(site.content, url)
