"""The text of a file that someone saved, in whichever encoding their editor chose."""

from typing import NamedTuple

from yomiai.core.text import Refusal

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp932")


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode_text(data: bytes, language: str = "en") -> Decoded:
    """Decodes a file. CP1252 isn't considered when the app's `language` is Japanese."""
    import chardet  # not at start-up

    offered = ENCODINGS if language == "ja" else (*ENCODINGS, "cp1252")
    encoding = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=offered,
        no_match_encoding="cp932",
        compat_names=False,
    )["encoding"]
    try:
        return Decoded(data.decode(encoding or ""), encoding or "")
    except (LookupError, UnicodeDecodeError):
        raise Refusal("refuse.encoding") from None
