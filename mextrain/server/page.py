"""Serves the guests' page in resources/page, with its words. It knows nothing of any table."""

import io
import json
import zlib
from dataclasses import asdict
from functools import cache
from string import Template
from typing import Annotated
from urllib.parse import quote

import segno
from fastapi import APIRouter, HTTPException, Query, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse

from mextrain.engine import Rules
from mextrain.paths import resource
from mextrain.version import __version__
from mextrain.words.how_to_play import HowToPlay
from mextrain.words.languages import NAMES, best_for
from mextrain.words.phrases import PAGE, catalogue_of, path_of, sample_counts
from mextrain.words.table_words import TableWords

# Not left to `mimetypes`, which on Windows may call a script plain text.
_TYPES = {"js": "text/javascript", "css": "text/css", "png": "image/png"}
_PAGE_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
}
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


def router(path: str, script: str) -> APIRouter:
    """A page at `path` that runs the module `script`. All its addresses are relative to it."""
    routes = APIRouter(prefix=path, include_in_schema=False)

    @routes.get("")
    async def add_slash(request: Request) -> Response:
        # Relative, as a proxy may have put a path in front.
        name = request.url.path.rpartition("/")[2]
        return RedirectResponse(f"./{quote(name)}/")

    @routes.get("/")
    async def index() -> Response:
        html = Template(resource("page", "index.html").read_text(encoding="utf-8"))
        filled = html.substitute(folder=f"page/{version()}", script=script)
        return HTMLResponse(filled, headers=_PAGE_HEADERS)

    routes.add_api_route("/page/{version}/words", _words)
    routes.add_api_route("/page/{version}/help", _help)
    routes.add_api_route("/page/{version}/qr", _qr_code)
    routes.add_api_route("/page/{version}/{name}", _file)
    return routes


async def _file(name: str) -> Response:
    if name not in _files():
        raise HTTPException(404)
    kind = _TYPES[name.rpartition(".")[2]]
    return Response(_files()[name], media_type=kind, headers=_FILE_HEADERS)


def _words(languages: str = "") -> Response:
    language = best_for(languages.split(","))
    catalogue = catalogue_of(language)
    texts = {
        message.source: forms
        for message, forms in catalogue.texts.items()
        if message.context == PAGE and forms
    }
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


def _qr_code(link: Annotated[str, Query(max_length=300)]) -> Response:
    """Only the browser knows the address at which it found the table."""
    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="svg", light="white", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml", headers=_FILE_HEADERS)
