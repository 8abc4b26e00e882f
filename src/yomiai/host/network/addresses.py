"""This machine's addresses, the one that phones most likely reach first. Nothing is sent to find them."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from ipaddress import IPv4Address
from typing import TYPE_CHECKING

from yomiai.protocol import EVERYWHERE, LOOPBACK

if TYPE_CHECKING:
    from ifaddr import Adapter

# The adapter's name decides, not its range: Wi-Fi may well be 172.x, like Docker and WSL.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|flannel|podman|u?tun|tap|wg|zt|ppp|ipsec|ham|awdl|llw)"
    r"|virtual|vethernet|hyper-v|wsl|vmware|vpn|wireguard|tailscale|zerotier|hamachi|nordlynx|wintun|tap-|tunnel"
    r"|anyconnect|pangp|fortinet|bluetooth|loopback",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|^en0\b|wi-?fi|wireless|wlan|802\.11|ワイヤレス|無線", re.IGNORECASE)
_WIRED = re.compile(r"^(en|eth)|ethernet|イーサネット", re.IGNORECASE)


@dataclass(frozen=True)
class Address:
    ip: str
    adapter: str
    index: int | None = None  # the system's number for the adapter


def local_addresses(bind: str = EVERYWHERE) -> list[Address]:
    import ifaddr  # not at start-up: only a host needs it

    return ranked(ifaddr.get_adapters(), _unplugged()) if bind == EVERYWHERE else [Address(bind, "")]


def _unplugged() -> set[str]:
    """Returns the addresses of adapters that are down, since a disconnected adapter keeps its address."""
    import psutil

    down = {name for name, link in psutil.net_if_stats().items() if not link.isup}
    held = [(name in down, entry.address) for name, has in psutil.net_if_addrs().items() for entry in has]
    return {ip for dead, ip in held if dead} - {ip for dead, ip in held if not dead}


def ranked(adapters: Iterable["Adapter"], dead: Collection[str] = ()) -> list[Address]:
    found = []
    for adapter in adapters:
        for entry in adapter.ips:
            if (
                isinstance(entry.ip, str)
                and entry.ip not in dead
                and not (ip := IPv4Address(entry.ip)).is_loopback
            ):
                names = f"{entry.nice_name} {adapter.nice_name}"
                virtual, wireless, wired = (
                    bool(kind.search(names)) for kind in (_VIRTUAL, _WIRELESS, _WIRED)
                )
                rank = (ip.is_link_local, virtual, not wireless, not wired, not ip.is_private)
                found.append((rank, Address(entry.ip, entry.nice_name, adapter.index)))
    return [address for _, address in sorted(found, key=lambda pair: pair[0])] or [Address(LOOPBACK, "")]


def join_url(ip: str, port: int, code: str) -> str:
    return f"http://{f'[{ip}]' if ':' in ip else ip}:{port}/?code={code}"
