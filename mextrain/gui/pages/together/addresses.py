"""This computer's addresses, and the addresses and links that people type."""

import ctypes
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QUrl
from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

LOOPBACK = "127.0.0.1"
_LONGEST_MESSAGE = 200_000
_LONGEST_ADDRESS = 2000
_VIRTUAL = re.compile(
    r"docker|br-|veth|vir|vbox|vmnet|vmware|hyper-v|wsl|bridge|tun|tap|wg|vpn|tailscale|zerotier|zt",
    re.IGNORECASE,
)
_LINK = re.compile(
    # A host starts only where a word does, and a path is bounded, so a search takes linear time.
    r"(https?://)?(?<![\w.:\[\]-])([\w.:\[\]-]+(?:/[\w.~%-]+){0,16}?/t/[a-z0-9]+)",
    re.IGNORECASE | re.ASCII,
)


class Adapter(NamedTuple):
    """One IPv4 address of a network interface."""

    address: str
    name: str
    is_physical: bool = True
    is_wifi: bool = False
    has_default_route: bool = False


def adapters() -> list[Adapter]:
    """Each IPv4 address by which others might reach this computer, the likeliest first."""
    flag, kind = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType
    default = _default_interface()
    return likeliest_first(
        [
            Adapter(
                entry.ip().toString(),
                each.humanReadableName(),
                # With a prefix of 32 there are no neighbours: it is one end of a tunnel.
                each.type() in (kind.Wifi, kind.Ethernet) and entry.prefixLength() < 32,
                each.type() == kind.Wifi,
                each.index() == default,
            )
            for each in QNetworkInterface.allInterfaces()
            if each.flags() & flag.IsRunning and not each.flags() & flag.IsLoopBack
            for entry in each.addressEntries()
            if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
        ]
    )


def likeliest_first(found: list[Adapter]) -> list[Adapter]:
    """A home network before a VPN's or a virtual machine's, and last a self-assigned address."""
    return sorted(
        # On a network with IPv6 alone, 192.0.0.x is an address that only this computer knows.
        (each for each in found if not each.address.startswith("192.0.0.")),
        key=lambda each: (
            each.address.startswith("169.254."),
            not each.is_physical or bool(_VIRTUAL.search(each.name)),
            not each.has_default_route,
            not each.is_wifi,
            not each.address.startswith("192.168."),
        ),
    )


def _default_interface() -> int:
    """The index of the interface with the default route, or 0. It only reads the routing table."""
    if sys.platform == "win32":
        index = ctypes.c_ulong()
        ctypes.windll.iphlpapi.GetBestInterface(0, ctypes.byref(index))
        return index.value
    try:
        if sys.platform == "darwin":
            command = ["/sbin/route", "-n", "get", "default"]
            answer = subprocess.run(command, capture_output=True, text=True, timeout=1, check=False)
            names = re.findall(r"interface: (\S+)", answer.stdout)
        else:
            # Interface, destination, five columns, mask. The lowest metric is listed first.
            table = Path("/proc/net/route").read_text(errors="replace")
            names = re.findall(r"(?m)^(\S+)\t0{8}(?:\t\S+){5}\t0{8}", table)
    except (OSError, subprocess.TimeoutExpired):
        return 0
    return QNetworkInterface.interfaceIndexFromName(names[0]) if names else 0


def public_address(typed: str) -> str | None:
    """The address of a proxy or tunnel with no slash at its end, HTTPS unless it says otherwise."""
    text = typed.strip()
    if len(text) > _LONGEST_ADDRESS:
        return None
    url = QUrl(text if "://" in text else f"https://{text}", QUrl.ParsingMode.StrictMode)
    path = re.sub(r"/t/\w+/?$", "", url.path(QUrl.ComponentFormattingOption.FullyEncoded))
    if not url.isValid() or url.scheme() not in ("http", "https") or url.userInfo() or "//" in path:
        return None
    if "." not in url.host() and url.host() != "localhost":
        return None
    place = url.authority(QUrl.ComponentFormattingOption.FullyEncoded)
    return f"{url.scheme()}://{place}{path.rstrip('/')}"


def find_link(text: str) -> str | None:
    """The link in a pasted message. Without a scheme, one with a port is taken to be HTTP."""
    found = _LINK.search(text[:_LONGEST_MESSAGE])
    if not found:
        return None
    rest = found[2]
    scheme = found[1] or ("http://" if re.match(r"[^/]+:\d+/", rest) else "https://")
    link = f"{scheme.lower()}{rest}/"
    return link if QUrl(link).isValid() and QUrl(link).host() else None
