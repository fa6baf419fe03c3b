import csv
import io

import pytest
from playwright.sync_api import expect

both_places = pytest.mark.parametrize("place", ["tools", "embed"])


@both_places
def test_typing_stacks_and_payouts(visit, place):
    visitor = visit(f"{place}/icm/")
    assert all(figure in visitor.result.inner_text() for figure in ("38.39", "1.55", "60.7%"))
    visitor.fill(stacks="150,000 98,750 45,500 13,250", payouts="")
    visitor.field("payouts").press_sequentially("$425 $280 $130 $75")
    answer = visitor.answer()
    # Published with the npm package @poker-apprentice/icm-calculator.
    assert all(value in answer for value in ("$323.20", "$278.12", "$195.79", "$112.89"))


@both_places
def test_typing_a_call_then_a_bluff(visit, place):
    visitor = visit(f"{place}/ev/")
    answer = visitor.fill(pot="300", call="100", equity="40").answer()
    assert "+60.00" in answer  # 0.4 × 300 − 0.6 × 100
    assert "25.0%" in answer
    answer = visitor.fill(mode="bluff", bet="300", fold="40", equity="0").answer()
    assert "−60.00" in answer  # 0.4 × 300 − 0.6 × 300
    expect(visitor.field("call")).to_be_hidden()


def test_bad_input_is_quoted_beside_its_field_and_kept(visit):
    visitor = visit("tools/icm/").fill(stacks="5000 3ooo 2000")
    assert "38.39" not in visitor.answer()
    assert "3ooo" in visitor.error("stacks")
    expect(visitor.field("stacks")).to_have_value("5000 3ooo 2000")
    assert "38.39" in visitor.fill(stacks="5000 3000 2000").answer()
    assert visitor.field("stacks").get_attribute("aria-invalid") is None


def test_reloading_and_jumping_to_an_anchor_keep_the_input(visit):
    visitor = visit("tools/icm/").fill(stacks="Ann 10\nBo 30", payouts="100")
    visitor.page.wait_for_url("**#stacks=Ann*payouts=100*")
    visitor.page.reload()
    assert "75.00" in visitor.answer()
    visitor.page.evaluate("location.hash = 'faq'")
    assert "75.00" in visitor.answer()


def test_a_link_does_not_borrow_the_examples_optional_input(visit):
    visitor = visit("tools/ev/#pot=100&bet=100&fold=50")
    assert "breaks even" in visitor.answer()
    expect(visitor.field("equity")).to_have_value("")


def test_a_long_list_is_opened_paged_searched_and_downloaded(visit):
    names = ["=1+1", "<b>Zoë</b>", *(f"Player {chr(65 + i % 26)}{i}x" for i in range(58))]
    rows = "".join(f"{name};{1000 + seat}\r\n" for seat, name in enumerate(names))
    file = {
        "name": "a.csv",
        "mimeType": "text/csv",
        "buffer": f"Name;Chips\r\n{rows}".encode("cp1252"),
    }
    visitor = visit("tools/icm/").fill(payouts="100")
    visitor.page.get_by_label("Open a file").set_input_files(file)
    table = visitor.page.locator("[data-table=values]")
    expect(table).to_contain_text("2. <b>Zoë</b>")
    visitor.answer()

    table.get_by_role("button", name="Next").click()
    expect(table).to_contain_text("26–50 of 60")
    expect(table.get_by_role("button", name="Next")).to_be_focused()
    table.get_by_label("Find").press_sequentially("zoë")
    expect(table.locator("tbody tr")).to_have_count(1)
    expect(table.get_by_label("Find")).to_have_value("zoë")

    with visitor.page.expect_download() as download:
        table.get_by_role("button", name="Download CSV").click()
    saved = list(csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig"))))
    assert [row["Name"] for row in saved] == ["'=1+1", *names[1:]]
    assert float(saved[0]["ICM value"]) == pytest.approx(100 * 1000 / sum(range(1000, 1060)))


def test_a_file_that_is_not_text_is_refused_and_the_stacks_stay(visit):
    visitor = visit("tools/icm/")
    file = {
        "name": "a.xlsx",
        "mimeType": "application/zip",
        "buffer": b"PK\3\4" + bytes(range(256)),
    }
    visitor.page.get_by_label("Open a file").set_input_files(file)
    assert "CSV" in visitor.error("stacks")
    expect(visitor.field("stacks")).to_have_value("5000 3000 2000")


def test_a_preset_fills_the_payouts(visit):
    visitor = visit("tools/icm/").fill(stacks="1 1 1 1")
    visitor.page.get_by_label("Presets for payouts").select_option(label="3 seats")
    assert "75.00" in visitor.answer()


@pytest.mark.parametrize(
    ("link", "figures"),
    [
        ("tools/icm/#stacks=1500+1200&payouts=100+76", ["89.33", "86.67"]),
        (
            "tools/icm/#stacks=5000+3000+2000&payouts=50+30+20&hero=2&villain=1"
            "&posted=100+200&equity=60&tie=4",
            ["32.13", "32.69"],
        ),
        ("embed/ev/#mode=call&pot=200&call=50&equity=35&theme=dark&accent=aa3366", ["+37.50"]),
    ],
)
def test_links_that_people_may_have_saved_still_open(visit, link, figures):
    answer = visit(link).answer()
    assert all(figure in answer for figure in figures)
