"""How the page's files are made and served. These need no browser."""

import json
import re
import sys

import httpx
import pytest

from mextrain.engine import OPTIONS, Rules
from mextrain.server import page
from tests.page.tables import Host
from tools import make_page_look, make_page_types


@pytest.mark.skipif(sys.platform != "linux", reason="a curve may be rounded otherwise")
@pytest.mark.parametrize("name", make_page_look.FILES)
def test_the_page_has_the_windows_look(name):
    committed = (make_page_look.FOLDER / name).read_text(encoding="utf-8")
    assert committed == make_page_look.FILES[name](), "run python tools/make_page_look.py"


def test_every_variable_that_the_page_uses_is_set():
    text = "".join(path.read_text("utf-8") for path in make_page_look.FOLDER.glob("*.*s"))
    used = set(re.findall(r"var\(--([\w-]+)\)", text))
    set_by_scripts = "columns down fill least letters line pip place plate seat wells width"
    assert " ".join(sorted(used - set(re.findall(r"--([\w-]+):", text)))) == set_by_scripts


def test_the_page_has_the_tables_types():
    committed = make_page_types.FILE.read_text(encoding="utf-8")
    assert committed == make_page_types.types(), "run python tools/make_page_types.py"


def test_the_page_is_served_whole_and_bad_requests_are_refused(club):
    host = Host(club)
    with httpx.Client(base_url=host.link, trust_env=False) as http:
        index, folder = http.get(""), f"page/{page.version()}"
        assert "default-src 'self'" in index.headers["Content-Security-Policy"]
        assert host.state()["seats"][0]["empty"]
        for address in re.findall(r'(?:href|src)="(.*?)"', index.text):
            assert http.get(address).status_code == 200
        words = http.get(f"{folder}/words", params={"languages": "it-IT,es-MX,en"}).json()
        assert (words["language"], words["texts"]["Draw"]) == ("es", ["Robar"])
        asked = {"language": "de", "rules": json.dumps(Rules().to_dict())}
        assert http.get(f"{folder}/help", params=asked).json()[0]["title"] == "Worum es geht"
        for rules in ("", "[]", '{"highest": 7}', "[" * 999):
            assert http.get(f"{folder}/help", params={"rules": rules}).status_code == 422
        for name in ("index.html", "none.js", "..%2Ficons%2Fmextrain-16.png"):
            assert http.get(f"{folder}/{name}").status_code == 404


def test_the_page_reads_no_rule_option():
    scripts = "".join(path.read_text("utf-8") for path in make_page_look.FOLDER.glob("*.js"))
    assert not re.findall(rf"\brules\??\.(?:{'|'.join(OPTIONS)})\b", scripts)
