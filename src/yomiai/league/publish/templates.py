"""The site's Jinja templates, which are in `resources/sumo/site/`."""

import re
from functools import cache
from hashlib import blake2b

from jinja2 import Environment, FunctionLoader, StrictUndefined

from yomiai.core.paths import RESOURCES

FOLDER = RESOURCES / "sumo" / "site"
# Markup that HTML doesn't need. A large league has 300,000 bouts in twenty years, so each byte counts.
_OPTIONAL = re.compile(r"</(?:td|th|tr|li|thead|tbody)>|\n\s*")


def _source(name: str) -> str:
    return _OPTIONAL.sub("", (FOLDER / name).read_text(encoding="utf-8"))


@cache
def templates() -> Environment:
    """Returns the Jinja environment. Line breaks in templates are dropped, so don't use one as a space."""
    return Environment(
        loader=FunctionLoader(_source), autoescape=True, undefined=StrictUndefined, auto_reload=False
    )


@cache
def layout_digest() -> str:
    """Returns a hash of the templates, so that pages are rewritten after a template changes."""
    sources = b"".join(file.read_bytes() for file in sorted(FOLDER.glob("*.html")))
    return blake2b(sources, digest_size=4).hexdigest()
