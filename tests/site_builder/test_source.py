import pytest

from site_builder.cli import main
from site_builder.source import bundled_source, find_source
from tests.site_builder.folders import files_in


def test_init_copies_a_site_that_can_be_edited_and_built(tmp_path, monkeypatch, stand_in_packs):
    folder = tmp_path / "my site"
    assert main(["init", str(folder)]) == 0
    for original in bundled_source():
        assert files_in(folder / original.name) == files_in(original)
    with (folder / "content/index.md").open("a") as page:
        page.write("\nMy own words.\n")
    monkeypatch.chdir(folder)
    assert main(["build"]) == 0
    assert b"My own words." in (folder / "dist/index.html").read_bytes()


@pytest.mark.parametrize("name", ["content", "templates"])
def test_init_overwrites_nothing(tmp_path, capsys, name):
    (tmp_path / name).mkdir()
    assert main(["init", str(tmp_path)]) == 2
    assert "exists already" in capsys.readouterr().err
    assert list(tmp_path.rglob("*")) == [tmp_path / name]


def test_a_folder_with_no_site_means_the_bundled_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert find_source(None) == bundled_source()


def test_a_named_folder_must_hold_a_site(tmp_path, capsys):
    assert main(["build", "--source", str(tmp_path), "--out", str(tmp_path / "out")]) == 2
    assert "feltmath init" in capsys.readouterr().err


def test_templates_are_optional(site):
    assert find_source(site.folder) == (site.content, bundled_source().templates)
    templates = site.own_templates()
    assert find_source(site.folder) == (site.content, templates)
