"""The home network: this machine's addresses on it, and opening the server to it."""

import re
import socket
from collections.abc import Callable
from ipaddress import IPv4Address, IPv4Network

import psutil

from palazzo.server.settings import EVERY_ADDRESS, ServerSettings
from palazzo.table.refusals import Refusal, RefusedError

_PRIVATE = [
    IPv4Network("192.168.0.0/16"),  # most home routers
    IPv4Network("172.20.10.0/28"),  # an iPhone's hotspot
    IPv4Network("10.0.0.0/8"),  # some routers, and most VPNs
    IPv4Network("172.16.0.0/12"),  # mostly containers
]
# How Linux, macOS and Windows name the adapters of containers, virtual machines and tunnels.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|docker|ipsec|lx[cd]|podman|ppp|tap|u?tun|veth|virbr|wg|zt)"
    r"|nordlynx|proton|tailscale|vbox|virtual|vmnet|vpn|wireguard|zerotier",
    re.IGNORECASE,
)


def home_addresses() -> list[str]:
    """This machine's private addresses. The first is the likeliest to be on the same network as a phone."""
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    ranked = []
    for name, addresses in psutil.net_if_addrs().items():
        for each in addresses:
            if name not in running or each.family != socket.AF_INET:
                continue
            is_virtual = bool(_VIRTUAL.search(name) or each.ptp) or each.netmask == "255.255.255.255"
            is_router = each.address.endswith(".1")  # of a network that this machine made for itself
            ranks = [rank for rank, network in enumerate(_PRIVATE) if IPv4Address(each.address) in network]
            if ranks:
                ranked.append((is_virtual, is_router, ranks[0], each.address))
    return list(dict.fromkeys(address for *_, address in sorted(ranked)))


def offered_addresses(settings: ServerSettings) -> list[str]:
    """The addresses to offer phones, the chosen one first. They are read afresh, since laptops move."""
    named = [settings.lan_address] if settings.lan_address else []
    return list(dict.fromkeys(named + home_addresses()))


class HomeNetwork:
    """Where phones reach a running server. `listen` makes it listen on one more address."""

    def __init__(self, settings: ServerSettings, port: int, listen: Callable[[str], None]) -> None:
        self.settings, self.port, self._listen = settings, port, listen
        self._opened: list[str] = []  # the latest choice first

    def shared(self, offered: list[str]) -> str | None:
        """Which of these addresses goes into links; None if the server listens on none of them."""
        reachable = self._opened + (offered if self.settings.host == EVERY_ADDRESS else [])
        return next((address for address in reachable if address in offered), None)

    def open(self, address: str) -> None:
        """Listen on one more address, and keep the earlier ones for their phones. Raises `RefusedError`."""
        if address not in offered_addresses(self.settings):
            raise RefusedError(Refusal.NO_NETWORK, "that is not this computer's address on a home network")
        if address in self._opened:
            self._opened.remove(address)
        elif self.settings.host != EVERY_ADDRESS:
            try:
                self._listen(address)
            except OSError as error:
                cause = f"cannot listen on {address}, port {self.port}: {error.strerror or error}"
                raise RefusedError(Refusal.NO_NETWORK, cause) from error
        self._opened.insert(0, address)
