import errno
import json
from pathlib import Path

import pytest

from site_builder.errors import BuildError
from site_builder.output import LEDGER, write_site
from tests.site_builder.folders import files_in

OLD = {"index.html": b"old", "old/deep/index.html": b"old", "assets/old.css": b"old"}
NEW = {"index.html": b"new", "new/deep/index.html": b"new", "assets/new.css": b"new"}


@pytest.fixture
def out(tmp_path):
    write_site(OLD, tmp_path / "out")
    return tmp_path / "out"


def put(file, text="theirs"):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)
    return file


def check_refused(files, out, reason):
    before = files_in(out.parent)
    with pytest.raises(BuildError, match=reason):
        write_site(files, out)
    assert files_in(out.parent) == before


def test_a_rebuild_is_the_same_as_a_fresh_build(out, tmp_path):
    write_site(NEW, out)
    (tmp_path / "empty").mkdir()
    write_site(NEW, tmp_path / "empty")
    assert files_in(out) == files_in(tmp_path / "empty")
    assert files_in(out).items() >= NEW.items()
    assert {path.name for path in out.iterdir()} == {LEDGER, "index.html", "new", "assets"}


def test_other_peoples_files_survive_a_rebuild(out):
    theirs = [put(out / name) for name in ("CNAME", ".git/HEAD", "old/deep/notes.txt")]
    write_site(NEW, out)
    write_site(NEW, out)
    assert [file.read_text() for file in theirs] == ["theirs"] * 3
    assert not (out / "old/deep/index.html").exists()


@pytest.mark.parametrize("name", ["thesis.txt", "index.html", ".git/HEAD"])
def test_a_foreign_folder_is_left_alone(tmp_path, name):
    put(tmp_path / "out" / name)
    check_refused(NEW, tmp_path / "out", "left alone")


def test_a_file_is_not_a_folder(tmp_path):
    check_refused(NEW, put(tmp_path / "out"), "left alone")


@pytest.mark.parametrize("name", ["assets/new.css", "assets/new.css/inside", "new", "new/deep"])
def test_a_foreign_file_in_the_way_stops_everything(out, name):
    put(out / name)
    check_refused(NEW, out, "in the way")


def test_a_site_that_needs_one_name_for_a_file_and_a_folder(out):
    check_refused({**NEW, "new": b"a file"}, out, "in the way")


def test_a_damaged_ledger_stops_everything(out):
    put(out / LEDGER, "[")
    check_refused(NEW, out, "damaged")


def test_a_ledger_cannot_reach_outside_its_folder(out, tmp_path):
    theirs = put(tmp_path / "theirs.txt")
    put(out / LEDGER, json.dumps([*OLD, "../theirs.txt", str(theirs)]))
    write_site(NEW, out)
    assert theirs.exists()


@pytest.mark.parametrize("room", range(len(NEW) + 2))
def test_a_full_disk_changes_nothing(out, monkeypatch, room):
    before, write, writes = files_in(out), Path.write_bytes, []

    def write_until_full(path, data):
        writes.append(path)
        if len(writes) > room:
            write(path, b"")
            raise OSError(errno.ENOSPC, "No space left on device")
        write(path, data)

    monkeypatch.setattr(Path, "write_bytes", write_until_full)
    with pytest.raises(OSError, match="No space"):
        write_site(NEW, out)
    assert files_in(out) == before
