"""Reading the JSON requests of `yomiai judge` and `yomiai advise`."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any, TypeVar

import msgspec

Request = TypeVar("Request", bound=msgspec.Struct)


class BadRequest(ValueError):
    """The message says what is wrong with the line."""


def read_request(fields: Mapping[str, Any], shape: type[Request]) -> Request:
    """Converts a request's fields to `shape`, or raises BadRequest.

    Unknown keys are ignored, since other programs may add their own. A key that looks like a misspelling is
    refused, because ignoring it would silently change the answer.
    """
    known = shape.__struct_fields__
    for key in fields:
        if key not in known and (meant := get_close_matches(key.lower(), known, 1, cutoff=0.8)):
            raise BadRequest(f"unknown key {key!r}: did you mean {meant[0]!r}?")
    try:
        return msgspec.convert(fields, shape)
    except msgspec.ValidationError as error:
        raise BadRequest(str(error)) from None


def require(condition: object, problem: str) -> None:
    if not condition:
        raise BadRequest(problem)
