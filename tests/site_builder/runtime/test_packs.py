import gzip
import json

from site_builder.runtime.packs import runtime_packs


def test_the_kernel_and_its_table_go_only_where_they_are_used():
    def card_files(pack):
        paths = [path for path, _ in json.loads(gzip.decompress(pack).partition(b"\n")[0])]
        return {path.rpartition("/")[2] for path in paths if path.startswith("calc/cards/kernel/")}

    packs = runtime_packs()
    for name in ("equity", "rest"):
        assert card_files(packs[name]) == {"__init__.pyc", "kernel.wasm", "preflop.bin"}
    for name in ("core", "files", "icm", "ev"):
        assert card_files(packs[name]) == set()
