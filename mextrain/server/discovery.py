"""Finding tables on the home network, by multicast DNS. It tells a name, and never a link.

Both functions block until `stop` is set. A record can outlive a host that crashed, so ask what is
found over HTTP before you list it.
"""

import logging
import secrets
import threading
from collections.abc import Callable, Sequence
from typing import NamedTuple

from zeroconf import Error, IPVersion, ServiceBrowser, ServiceInfo, ServiceStateChange, Zeroconf

from mextrain.engine import MAX_NAME_LENGTH

SERVICE = "_mextrain._tcp.local."
# A browser stops asking after 14 s. By then the Wi-Fi may not be up, nor a Mac's question about
# the local network answered, so the search starts afresh this often.
_SEARCH_SECONDS = 10

_log = logging.getLogger(__name__)


class Announcement(NamedTuple):
    name: str  # as a stranger wrote it
    addresses: tuple[str, ...]  # such as http://192.168.1.20:8613


def announce(name: str, addresses: Sequence[str], port: int, stop: threading.Event) -> None:
    """Tell the networks of these IPv4 addresses that a table's lobby is open at `port`."""
    label = f"table-{secrets.token_hex(4)}"
    service = ServiceInfo(
        SERVICE,
        f"{label}.{SERVICE}",
        port,
        properties={"name": name[:MAX_NAME_LENGTH]},
        server=f"{label}.local.",
        parsed_addresses=list(addresses),
    )
    try:
        with Zeroconf(list(addresses)) as network:
            network.register_service(service)
            stop.wait()
    except (OSError, RuntimeError, Error) as error:
        _log.warning("the table could not be announced: %r", error)


def browse(changed: Callable[[dict[str, Announcement]], object], stop: threading.Event) -> None:
    """Call `changed`, on any thread, with all that is announced whenever that changes."""
    found: dict[str, Announcement] = {}
    heard: set[str] = set()  # in this search

    def follow(
        zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
    ) -> None:
        heard.add(name)
        found.pop(name, None)
        is_gone = state_change is ServiceStateChange.Removed
        if not is_gone and (info := zeroconf.get_service_info(service_type, name, 1500)):
            addresses = info.parsed_addresses(IPVersion.V4Only)[:8]
            found[name] = Announcement(
                info.decoded_properties.get("name") or "",
                tuple(f"http://{address}:{info.port}" for address in addresses),
            )
        changed(dict(found))

    while not stop.is_set():
        heard.clear()
        try:
            with Zeroconf(ip_version=IPVersion.V4Only) as network:
                browser = ServiceBrowser(network, SERVICE, [follow])
                stop.wait(_SEARCH_SECONDS)
                browser.cancel()
        except (OSError, RuntimeError, Error) as error:
            _log.warning("the network could not be searched for tables: %r", error)
            stop.wait(_SEARCH_SECONDS)
        for name in found.keys() - heard:
            del found[name]
            changed(dict(found))
