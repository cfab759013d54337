"""This machine's address on the home network."""

import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import psutil

# Home routers mostly hand out the first range; containers and tunnels mostly take the others.
_PRIVATE = [IPv4Network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def lan_host() -> str | None:
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    interfaces = (addresses for name, addresses in psutil.net_if_addrs().items() if name in running)
    return likeliest(
        each.address for addresses in interfaces for each in addresses if each.family == socket.AF_INET
    )


def likeliest(addresses: Iterable[str]) -> str | None:
    candidates = [IPv4Address(address) for address in addresses]
    return next((str(each) for network in _PRIVATE for each in candidates if each in network), None)
