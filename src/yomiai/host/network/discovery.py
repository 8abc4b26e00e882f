"""Tables announce themselves by mDNS, and desktops look for them. The room code is never announced."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from ipaddress import ip_address

from zeroconf import Error as ZeroconfError
from zeroconf import IPVersion, ServiceStateChange, Zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from yomiai import __version__
from yomiai.host.network.addresses import local_addresses

SERVICE = "_yomiai._tcp.local."
LOOKUP_MILLISECONDS = 3000
MOST_TABLES = 20

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Found:
    name: str
    addresses: tuple[str, ...]  # each with its port; the host may be on several networks


def _label(table: str) -> str:
    return f"yomiai-{table[:8]}"


def local_name(table: str, bind: str) -> str | None:
    """The host name that `announcing` answers to."""
    return f"{_label(table)}.local" if _reachable(bind) else None


def _reachable(bind: str) -> list[str]:
    ips = []
    for address in local_addresses(bind):
        with suppress(ValueError):
            if not (ip := ip_address(address.ip)).is_loopback and ip.version == 4:
                ips.append(address.ip)
    return ips


@asynccontextmanager
async def _multicast(ips: list[str]) -> AsyncIterator[AsyncZeroconf | None]:
    """Opens mDNS, or yields None if there is no network or multicast. Typing an address still works."""
    mdns = None
    try:
        mdns = AsyncZeroconf(interfaces=ips, ip_version=IPVersion.V4Only) if ips else None
    except (OSError, RuntimeError) as error:
        log.info("No mDNS: %s", error)
    try:
        yield mdns
    finally:
        if mdns:
            await mdns.async_close()


@asynccontextmanager
async def announcing(table: str, name: str, bind: str, port: int) -> AsyncIterator[None]:
    ips = _reachable(bind)

    async def announce(mdns: AsyncZeroconf) -> None:
        properties = {"name": name, "version": __version__}
        info = AsyncServiceInfo(
            SERVICE,
            f"{_label(table)}.{SERVICE}",
            port,
            properties=properties,
            parsed_addresses=ips,
            server=f"{_label(table)}.local.",
        )
        with suppress(ZeroconfError, OSError):
            # Skip probing for the name: it is random, and after a crash others may still have it cached as
            # ours.
            await (await mdns.async_register_service(info, cooperating_responders=True))

    async with _multicast(ips) as mdns:
        task = asyncio.create_task(announce(mdns)) if mdns else None
        try:
            yield
        finally:
            if task:
                task.cancel()


@asynccontextmanager
async def browsing(bind: str, tell: Callable[[list[Found]], None]) -> AsyncIterator[None]:
    tables: dict[str, Found] = {}
    lookups: dict[str, asyncio.Task[None]] = {}

    async def look_up(zeroconf: Zeroconf, name: str) -> None:
        info = AsyncServiceInfo(SERVICE, name)
        if await info.async_request(zeroconf, LOOKUP_MILLISECONDS):
            addresses = tuple(f"{ip}:{info.port}" for ip in info.parsed_addresses(IPVersion.V4Only))
            if addresses:
                tables[name] = Found((info.decoded_properties.get("name") or "")[:60], addresses)
                tell(list(tables.values()))

    def changed(zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange) -> None:
        if earlier := lookups.pop(name, None):
            earlier.cancel()
        if state_change is ServiceStateChange.Removed:
            tables.pop(name, None)
            tell(list(tables.values()))
        elif len(lookups) < MOST_TABLES:
            lookups[name] = asyncio.create_task(look_up(zeroconf, name))

    async with _multicast(_reachable(bind)) as mdns:
        browser = AsyncServiceBrowser(mdns.zeroconf, SERVICE, handlers=[changed]) if mdns else None
        try:
            yield
        finally:
            if browser:
                await browser.async_cancel()
            for lookup in lookups.values():
                lookup.cancel()
