"""The phone page, served from memory: only the files listed at the start can ever be sent."""

import gzip
import hashlib
from dataclasses import dataclass
from functools import cached_property

import msgspec
from aiohttp import web

from yomiai import __version__
from yomiai.core.paths import RESOURCES
from yomiai.core.text import LANGUAGES, catalogue

# The system's own table isn't used: on Windows it may call a script plain text, which browsers won't run.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}
_POLICY = (
    "default-src 'self'; img-src 'self' data:; connect-src 'self' ws:; "
    "frame-ancestors 'none'; base-uri 'none'; form-action 'none'"
)


@dataclass(frozen=True)
class _Page:
    type: str
    body: bytes

    @cached_property
    def packed(self) -> bytes:
        return gzip.compress(self.body)

    @cached_property
    def tag(self) -> str:
        return f'W/"{hashlib.sha256(self.body).hexdigest()[:16]}"'


class Pages:
    def __init__(self) -> None:
        files = [*(RESOURCES / "web").rglob("*"), *(RESOURCES / "art").rglob("*")]
        files += [file for language in LANGUAGES for file in (RESOURCES / "i18n" / language).glob("*")]
        self._pages = {
            f"/{file.relative_to(RESOURCES).as_posix()}": _Page(_TYPES[file.suffix], file.read_bytes())
            for file in files
            if file.suffix in _TYPES
        }
        for language in LANGUAGES:
            # Whole, since any screen may be given a text from any game.
            self._pages[f"/i18n/{language}.json"] = _Page(
                _TYPES[".json"], msgspec.json.encode(catalogue(language))
            )
            # Other clients fetch a game's words alone, and find every game's name among the common ones.
            path = f"/i18n/{language}/common.json"
            names = {key: name for key, name in catalogue(language).items() if key.endswith(".name")}
            common = msgspec.json.decode(self._pages[path].body) | names
            self._pages[path] = _Page(_TYPES[".json"], msgspec.json.encode(common))
        index = self._pages.pop("/web/index.html")
        self._pages["/"] = _Page(index.type, index.body.replace(b"{{version}}", __version__.encode()))

    async def serve(self, request: web.Request) -> web.Response:
        page = self._pages.get(request.path)
        if page is None:
            raise web.HTTPNotFound
        headers = {
            "Cache-Control": "no-cache",
            "ETag": page.tag,
            "Vary": "Accept-Encoding",
            "Content-Security-Policy": _POLICY,
            "X-Content-Type-Options": "nosniff",
        }
        if request.headers.get("If-None-Match") == page.tag:
            return web.Response(status=304, headers=headers)
        packs = "gzip" in request.headers.get("Accept-Encoding", "")
        if packs:
            headers["Content-Encoding"] = "gzip"
        body = page.packed if packs else page.body
        return web.Response(body=body, content_type=page.type, charset="utf-8", headers=headers)
