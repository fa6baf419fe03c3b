import io
import zipfile

import pytest

from calc.ui.errors import InputError
from calc.ui.reading.files import MAX_BYTES, decode


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text", ["Zoë\t98750\nBo\t45500\n", "50 €;30 €", "José,5\xa0000\r\n" * 999]
)
def test_encodings_that_spreadsheets_save(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_an_empty_file_is_empty_text():
    assert decode(b"") == ""


def test_a_workbook_is_refused():
    workbook = io.BytesIO()
    with zipfile.ZipFile(workbook, "w") as archive:
        archive.writestr(zipfile.ZipInfo("xl/workbook.xml"), "<workbook/>")
    with pytest.raises(InputError, match="save it as CSV"):
        decode(workbook.getvalue())


def test_size_limit():
    with pytest.raises(InputError, match="too large"):
        decode(b"5" * (MAX_BYTES + 1))
