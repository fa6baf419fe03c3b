from xml.etree import ElementTree

import pytest

from calc import calculators
from site_builder.content import load_pages
from site_builder.errors import BuildError
from site_builder.prose import render_prose
from site_builder.scope import prose_scope


@pytest.fixture
def prose(site):
    def render(body):
        site.page("about", body)
        page = load_pages(site.content, calculators.slugs())["about"]
        return render_prose(page, prose_scope(), "../")

    return render


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("{{ calc.ev.call_break_even(150, 50) | percent }}", "25.0%"),
        ('{{ fixed(spot("icm").equities[0]) }}', "38.39"),
        ('{{ fixed(spot("icm", stacks=[75, 25], payouts=100).equities[0]) }}', "75.00"),
        ('{{ spot("icm").table("values") }}', "28.86"),
        ('[Open]({{ spot("ev", pot="$1", call=1, equity=5).link }})', "../tools/ev/#pot=%241&amp;"),
        ("Prizes of $50 / $30 and $20.", "Prizes of $50 / $30 and $20."),
        ("## Title {#own-name}", 'id="own-name"'),
        ("Kept{## dropped ##}.", "Kept."),
        ("[Home](/) ![Chip](/chip.png)", 'href="../"'),
        ("[Home](/) ![Chip](/chip.png)", 'src="../chip.png"'),
        ("[Elsewhere](//example.org/)", 'href="//example.org/"'),
        ('Type `<a href="/poker/">`.', 'href="/poker/"'),
    ],
)
def test_renders(prose, body, expected):
    assert expected in prose(body).html


def test_tables_need_no_inline_styles(prose):
    html = prose("| A |\n|--:|\n| 1 |").html
    assert "<table" in html
    assert "style=" not in html


def test_a_formula_is_well_formed_mathml(prose):
    html = prose("```math\n\\text{a<b&c} < \\frac{1}{2}\n```").html
    formula = ElementTree.fromstring(html).find("{*}math")
    assert "".join(formula.itertext()) == "a<b&c<12"


def test_questions_come_from_the_faq_alone(prose):
    body = (
        "### Not this\n\n## Questions {#faq}\n\n### Why?\n\nIt is *so*.\n\n## End\n\n### Nor this"
    )
    assert prose(body).questions == [("Why?", "It is so.")]


@pytest.mark.parametrize(
    ("mistake", "reason"),
    [
        ("{{ nonsense }}", "'nonsense' is undefined"),
        ("{{ nonsense | percent }}", "'nonsense' is undefined"),
        ("{{ calc.ev.nonsense(1) }}", "nonsense"),
        ("{{ [1, nonsense] }}", "'nonsense' is undefined"),
        ("{{ calc.ev.call_ev }}", "not a figure"),
        ('{{ spot("icm") }}', "not a figure"),
        ('{{ spot("icm").nonsense }}', "no 'nonsense', only .*equities"),
        ('{{ spot("nonsense") }}', "no calculator 'nonsense', only .*icm"),
        ('{{ spot("icm").table("nonsense") }}', "no table 'nonsense'"),
        ('{{ spot("icm", stacks="5 3ooo", payouts=1) }}', "3ooo"),
        ('{{ spot("icm", stacks="5 0", payouts=1).bubble_factor }}', "undefined"),
        ("{{ 1 | nonsense }}", "nonsense"),
        ("{{ 1 + }}", "unexpected"),
        ("{{ 1 / 0 }}", "division by zero"),
    ],
)
def test_a_mistake_names_the_file_and_line(site, prose, mistake, reason):
    with pytest.raises(BuildError, match=reason) as failure:
        prose(f"\nLine six.\n{mistake}\nLine eight.")
    assert str(failure.value).startswith(f"{site.content / 'about.md'}:7: ")


def test_a_broken_formula_names_the_file_and_a_reason(site, prose):
    with pytest.raises(BuildError, match=r"about\.md:\d+: \w"):
        prose("```math\nx^\n```")
