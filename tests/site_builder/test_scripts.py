import subprocess

import pytest

from site_builder.errors import BuildError
from site_builder.scripts import bundle


def write(folder, **modules):
    for name, code in modules.items():
        (folder / f"{name}.js").write_text(code + "\n")
    return folder / "main.js"


def test_the_bundle_runs_each_module_once_in_order_and_leaks_no_name(tmp_path):
    entry = write(
        tmp_path,
        main='import {\n  two,\n} from "./b.js";\nimport { one } from "./a.js";\n'
        "console.log(one + two(), FACT.text);",
        a='/** A\n * comment. */\nexport const one = 1;\nconsole.log("a");',
        b='import { one } from "./a.js";\nexport function two() { return 2 * one; }',
    )
    script = bundle(entry, {"FACT": {"text": 'say "hi"'}}) + "console.log(typeof two);"
    output = subprocess.check_output(["node", "-"], input=script, text=True)
    assert output.splitlines() == ["a", '3 say "hi"', "undefined"]


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("const own = 2;", "`own` is also declared"),
        ('import { own } from "./main.js";', "imports it in turn"),
        ('import { b } from "./gone.js";', "gone.js, which does not exist"),
        ('import b from "./b.js";', "cannot be bundled"),
        ('import { b as c } from "./b.js";', "cannot be bundled"),
        ("export default 1;", "cannot be bundled"),
        ("const a = 1;\nexport { a };", "cannot be bundled"),
    ],
)
def test_what_would_break_in_the_browser_fails_the_build(tmp_path, code, reason):
    main = 'import { a } from "./a.js";\nconst own = 1;'
    with pytest.raises(BuildError, match=reason) as failure:
        bundle(write(tmp_path, main=main, a=code, b="export const b = 1;"))
    assert "a.js" in str(failure.value)
