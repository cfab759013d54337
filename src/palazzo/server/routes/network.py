"""The routes by which a page on the server's own computer opens it to the home network."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request

from palazzo.server.guards import is_hosts_own
from palazzo.server.lan import HomeNetwork, offered_addresses
from palazzo.table.refusals import Refusal, RefusedError
from palazzo.table.wire.requests import NetworkChoice, NetworkView

router = APIRouter(prefix="/api/network")


async def _network(request: Request) -> HomeNetwork:
    network: HomeNetwork = request.app.state.network
    if not is_hosts_own(request, network.settings):
        raise RefusedError(
            Refusal.FOREIGN_SITE, "only for a page on the computer that runs plain `palazzo`, with no proxy"
        )
    return network


TheNetwork = Annotated[HomeNetwork, Depends(_network)]


@router.get("")
async def read_network(network: TheNetwork) -> NetworkView:
    offered = offered_addresses(network.settings)
    return NetworkView(
        addresses=offered,
        shared=network.shared(offered),
        port=network.port,
        fingerprint=network.settings.fingerprint,
    )


@router.post("")
async def open_network(choice: NetworkChoice, network: TheNetwork) -> NetworkView:
    network.open(choice.address)
    return await read_network(network)
