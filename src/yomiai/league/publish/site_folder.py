"""The folder that a site is published in. Only files that an earlier publishing wrote are ever removed."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import blake2b
from pathlib import Path

import msgspec
from msgspec import Struct

from yomiai import __version__
from yomiai.core.text import Refusal
from yomiai.store.files import locked

PAGES = "league"
MANIFEST, STAGE = f"{PAGES}/manifest.json", ".yomiai-publishing"
LOCK, WAIT_SECONDS = f"{PAGES}/.lock", 120
_DOWNLOADS = ("results.txt", "results.xlsx", "bouts.jsonl")
_FIXED = ("index.html", *_DOWNLOADS, f"{PAGES}/site.css", MANIFEST)
_OURS = re.compile(rf"{PAGES}/(en|ja)/[a-z0-9-]+\.html")


class PartlyPublished(Refusal):
    """The pages are up to date, but a file to download could not be replaced."""


class _Manifest(Struct):
    site: str = ""
    digests: dict[str, str] = {}
    settled: dict[str, list[str]] = {}  # groups of files that will never change again


def _manifest_in(folder: Path) -> _Manifest:
    with suppress(OSError, ValueError, msgspec.DecodeError):
        return msgspec.json.decode((folder / MANIFEST).read_bytes(), type=_Manifest)
    return _Manifest()


def foreign_file(folder: Path, league: str) -> Path | None:
    """Returns a file that publishing here would replace and that isn't from this league's site, or None."""
    if _manifest_in(folder).site.partition(" ")[0] == league:
        return None
    files = (*(folder / name for name in _FIXED), *folder.glob(f"{PAGES}/[ej][na]/*.html"))
    return next((file for file in files if file.exists()), None)


class SiteFolder:
    """Writes a site's files to a staging folder, then moves them in: new ones first, the front page last."""

    def __init__(self, folder: Path, site: str) -> None:
        self._folder, self._stage = folder, folder / STAGE
        self._old, self._new = _manifest_in(folder), _Manifest(site)
        self._present = {file.name for file in folder.iterdir()} | {
            f"{PAGES}/{place}{file.name}"
            for place in ("", "en/", "ja/")
            for file in (folder / PAGES / place).glob("*")
        }
        self._staged: dict[str, Path] = {}
        self.in_use: list[str] = []  # downloads that weren't replaced, since another program had them open

    def keeps(self, group: str) -> bool:
        """Whether this group's files are still there from an earlier publishing. If so, they are kept."""
        files = self._old.settled.get(group) if self._old.site == self._new.site else None
        if not files or not all(file in self._present and file in self._old.digests for file in files):
            return False
        self._new.settled[group] = files
        self._new.digests |= {file: self._old.digests[file] for file in files}
        return True

    def put(self, name: str, content: bytes, group: str = "") -> None:
        digest = self._new.digests[name] = blake2b(content, digest_size=8).hexdigest()
        if group:
            self._new.settled.setdefault(group, []).append(name)
        if name not in self._present or self._old.digests.get(name) != digest or "/" not in name:
            self._staged[name] = self._stage / str(len(self._staged))
            self._staged[name].write_bytes(content)

    def move_in(self) -> None:
        for place in ("en", "ja"):
            (self._folder / PAGES / place).mkdir(parents=True, exist_ok=True)
        # Until the end, leave the files being replaced out of the manifest, in case this is interrupted.
        self._note(
            _Manifest(self._new.site, self._old.digests | dict.fromkeys(self._staged, ""), self._whole())
        )
        for name in sorted(self._staged, key=lambda name: (name == "index.html", name in self._present)):
            try:
                self._staged[name].replace(self._folder / name)
            except PermissionError:  # as on Windows while Excel has the file open
                if name not in _DOWNLOADS or name not in self._present:
                    raise
                self.in_use.append(name)
                self._new.digests[name] = ""
                self._new.settled = {key: own for key, own in self._new.settled.items() if name not in own}
        for name in self._old.digests.keys() - self._new.digests.keys():
            if _OURS.fullmatch(name):
                (self._folder / name).unlink(missing_ok=True)
        self._note(self._new)

    def _whole(self) -> dict[str, list[str]]:
        return {
            group: files
            for group, files in self._old.settled.items()
            if self._old.site == self._new.site and self._staged.keys().isdisjoint(files)
        }

    def _note(self, manifest: _Manifest) -> None:
        (self._stage / "manifest").write_bytes(msgspec.json.encode(manifest, order="sorted"))
        (self._stage / "manifest").replace(self._folder / MANIFEST)


@contextmanager
def publishing(folder: Path, league: str, *, force: bool = False) -> Iterator[SiteFolder]:
    """Opens a folder for one league's site, after any other publishing there has finished."""

    def check() -> None:
        if not force and (file := foreign_file(folder, league)):
            raise Refusal("refuse.site_exists", path=str(file))

    try:
        check()  # before the lock's file is left in someone else's folder
        with locked(folder / LOCK, Refusal("refuse.site_busy", path=str(folder)), wait=WAIT_SECONDS):
            check()
            try:
                (folder / STAGE).mkdir(exist_ok=True)
                yield (files := SiteFolder(folder, f"{league} {__version__}"))
                files.move_in()
            finally:
                shutil.rmtree(folder / STAGE, ignore_errors=True)
    except OSError as error:
        path = error.filename2 or folder
        raise Refusal("refuse.file_write", path=str(path), detail=error.strerror or str(error)) from None
    if files.in_use:
        raise PartlyPublished("league.site.file_open", name=", ".join(files.in_use))
