"""The site's Jinja templates, which are in `resources/sumo/site/`."""

import re
from functools import cache
from hashlib import blake2b

from jinja2 import Environment, FunctionLoader, StrictUndefined

from yomiai.core.paths import RESOURCES

FOLDER = RESOURCES / "sumo" / "site"
# HTML needs none of these. A large league has 300,000 bouts in twenty years, so each byte counts.
_OPTIONAL = re.compile(r"</(?:td|th|tr|li|thead|tbody)>|\n\s*")


def _source(name: str) -> str:
    return _OPTIONAL.sub("", (FOLDER / name).read_text(encoding="utf-8"))


@cache
def templates() -> Environment:
    """A line break in a template is dropped, so it never stands for a space."""
    return Environment(
        loader=FunctionLoader(_source), autoescape=True, undefined=StrictUndefined, auto_reload=False
    )


@cache
def layout_digest() -> str:
    """Changes with the templates, so that pages from other ones are written again."""
    sources = b"".join(file.read_bytes() for file in sorted(FOLDER.glob("*.html")))
    return blake2b(sources, digest_size=4).hexdigest()
