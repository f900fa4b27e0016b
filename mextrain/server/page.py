"""Serves the guests' page in resources/page, with its words. It knows nothing of any table."""

import html
import io
import json
import re
import secrets
import zlib
from dataclasses import asdict
from functools import cache
from string import Template
from typing import Annotated

import segno
from fastapi import APIRouter, HTTPException, Query, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse

from mextrain.engine import Rules, books, rule_text
from mextrain.engine.rules import most_players
from mextrain.paths import resource
from mextrain.version import __version__
from mextrain.words.how_to_play import HowToPlay
from mextrain.words.languages import NAMES, best_for
from mextrain.words.phrases import catalogue_of, path_of, sample_counts
from mextrain.words.table_words import TableWords

# Not left to `mimetypes`, which on Windows may call a script plain text.
_TYPES = {"js": "text/javascript", "css": "text/css", "png": "image/png"}
_POLICY = "default-src 'self'; base-uri 'none'; frame-ancestors 'none'; script-src 'self'"
_PAGE_HEADERS = {"Cache-Control": "no-store", "Referrer-Policy": "no-referrer"}
# As it may be typed, or cut from a message with the punctuation around it.
_LINK = re.compile(r"/(t/[0-9a-z]+|tables)[^0-9a-z]*", re.IGNORECASE | re.ASCII)
_MISSING = """<!doctype html><html lang="{language}"><meta charset="utf-8"><title>{text}</title>
<meta name="viewport" content="width=device-width"><h1>{text}</h1></html>"""
# Their address names their version.
_FILE_HEADERS = {"Cache-Control": "private, max-age=604800, immutable"}


@cache
def _files() -> dict[str, bytes]:
    paths = sorted(path for path in resource("page").iterdir() if path.suffix[1:] in _TYPES)
    icon = resource("icons", "mextrain-128.png")
    return {path.name: path.read_bytes() for path in paths} | {"icon.png": icon.read_bytes()}


@cache
def version() -> str:
    """Text that changes with the page and its words, so that an open page knows to reload."""
    words = [path_of(code).read_bytes() for code in NAMES]
    return f"{zlib.crc32(b''.join([__version__.encode(), *_files().values(), *words])):08x}"


@cache
def router(path: str, script: str) -> APIRouter:
    """A page at `path` that runs the module `script`. All its addresses are relative to it."""
    routes = APIRouter(prefix=path, include_in_schema=False)

    @routes.get("/")
    async def index() -> Response:
        template = Template(resource("page", "index.html").read_text(encoding="utf-8"))
        nonce = secrets.token_hex()
        filled = template.substitute(folder=f"page/{version()}", script=script, nonce=nonce)
        policy = {"Content-Security-Policy": f"{_POLICY} 'nonce-{nonce}'"}
        return HTMLResponse(filled, headers=_PAGE_HEADERS | policy)

    routes.add_api_route("/page/{version}/words", _words)
    routes.add_api_route("/page/{version}/help", _help)
    routes.add_api_route("/page/{version}/rules", _pasted_rules)
    routes.add_api_route("/page/{version}/qr", _qr_code)
    routes.add_api_route("/page/{version}/{name}", _file)
    return routes


def redirect(path: str) -> Response | None:
    """The way to a page whose link has capitals, stray signs or no last slash."""
    if not (found := _LINK.fullmatch(path)) or path == f"/{found[1].lower()}/":
        return None
    # Relative, as a proxy may have put a path in front.
    return RedirectResponse("../" * (path.count("/") - 1) + f"{found[1].lower()}/")


def missing(request: Request) -> Response:
    """What a browser is shown at any other address."""
    words = TableWords(best_for(re.split("[,;] *", request.headers.get("accept-language", ""))))
    text = html.escape(words.refusal("no_table"))
    return HTMLResponse(_MISSING.format(language=words.language, text=text), 404, _PAGE_HEADERS)


async def _file(name: str) -> Response:
    if name not in _files():
        raise HTTPException(404)
    kind = _TYPES[name.rpartition(".")[2]]
    return Response(_files()[name], media_type=kind, headers=_FILE_HEADERS)


def _words(languages: str = "") -> Response:
    language = best_for(languages.split(","))
    catalogue = catalogue_of(language)
    texts = {text.source: forms for text in catalogue.on_page if (forms := catalogue.texts[text])}
    narrator = TableWords(language)
    words = {
        "language": language,
        "languages": NAMES,
        "texts": texts,
        "counts": sample_counts(catalogue.form_for),
        "refusals": narrator.refusals(),
        "phrases": narrator.phrases(),
        "levels": narrator.levels(),
        "presets": narrator.presets(),
    }
    return JSONResponse(words, headers=_FILE_HEADERS)


def _help(rules: Annotated[str, Query(max_length=1000)], language: str = "en") -> Response:
    try:
        topics = HowToPlay(Rules.from_dict(json.loads(rules)), language).topics()
    except (ValueError, RecursionError) as error:
        raise HTTPException(422, str(error)) from None
    return JSONResponse([asdict(topic) for topic in topics], headers=_FILE_HEADERS)


def _pasted_rules(
    text: Annotated[str, Query(max_length=4000)],
    players: Annotated[int, Query(ge=2)],
    language: str = "en",
) -> Response:
    """Rules that were copied in the game, fitted to the seats, as a table is opened with them."""
    words = TableWords(language)
    try:
        rules, name = rule_text.from_text(text)
    except ValueError as error:
        return JSONResponse({"cause": "rules", "message": words.paste_fault(error)}, 422)
    if players > most_players(rules.highest):
        return JSONResponse({"cause": "rules", "message": words.set_too_small(rules.highest)}, 422)
    rules = books.adjusted(rules, books.nearest_book(rules), players=players)
    name = name[:40] if name.isprintable() else ""
    title = name or words.rules_title(rules)
    return JSONResponse({"rules": rules.to_dict(), "rules_name": name or None, "title": title})


def _qr_code(link: Annotated[str, Query(max_length=300)]) -> Response:
    """Only the browser knows the address at which it found the table."""
    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="svg", light="white", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml", headers=_FILE_HEADERS)
