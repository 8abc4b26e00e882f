"""Reading what someone types to reach a table."""

import re
import unicodedata
from urllib.parse import parse_qs, urlsplit

from yomiai.core.text import Refusal
from yomiai.protocol import DEFAULT_PORT


def plain(typed: str) -> str:
    """Removes spaces, and turns a Japanese keyboard's full-width digits and signs into ASCII."""
    return "".join(unicodedata.normalize("NFKC", typed).replace("。", ".").split())


def read_address(typed: str) -> tuple[str, str]:
    """Takes the text under the QR code, or the whole link. Returns host:port, and the code if it has one."""
    address = plain(typed)
    try:
        link = urlsplit(address if "://" in address else f"http://{address}")
        host, port = link.hostname or "", link.port or DEFAULT_PORT
    except ValueError:
        host = ""
    if re.fullmatch(r"\d{1,3}(\.\d{1,3}){3}", host):  # resolvers refuse leading zeros, or read them as octal
        host = ".".join(str(int(part)) for part in host.split("."))
    if not re.fullmatch(r"[a-z0-9-]{1,63}(\.[a-z0-9-]{1,63})*|[0-9a-f]*:[0-9a-f:]+", host) or host.isdigit():
        raise Refusal("refuse.address")
    return f"{f'[{host}]' if ':' in host else host}:{port}", parse_qs(link.query).get("code", [""])[0]
