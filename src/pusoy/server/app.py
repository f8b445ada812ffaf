"""The web application, put together."""

from __future__ import annotations

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

import sqlalchemy as sa
from fastapi import FastAPI, Request, Response
from starlette.requests import ClientDisconnect

from pusoy.errors import PusoyError
from pusoy.server import routes
from pusoy.server.config import Config
from pusoy.server.database import is_postgres, open_database
from pusoy.server.guards import Guards, refusal
from pusoy.server.hub import Hub
from pusoy.server.pages import client_version, missing_page, pages
from pusoy.server.peers import Peers
from pusoy.server.session import Sockets
from pusoy.server.store import Store
from pusoy.server.study.routes import study


def create_app(config: Config) -> FastAPI:
    """Opens the database at once, so that a bad one is reported before anything starts."""
    engine = open_database(config.database)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        hub = app.state.hub = Hub(config, Store(engine), _peers(engine.url, config))
        await hub.start()
        yield
        await hub.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    app.add_middleware(Sockets)
    app.add_middleware(Guards, config=config)
    app.add_exception_handler(PusoyError, _refuse)
    app.add_exception_handler(ClientDisconnect, _refuse_as("not_json"))
    app.add_exception_handler(404, _not_found)
    app.add_exception_handler(405, _refuse_as("bad_method"))
    app.add_api_route("/healthz", _healthz, methods=["GET", "HEAD"])
    for router in (routes.api, study, pages):
        app.include_router(router)
    return app


def _peers(url: sa.URL, config: Config) -> Peers:
    if not is_postgres(url):
        return Peers()
    from pusoy.server.cluster import Cluster  # psycopg is an extra

    return Cluster(url, config.waits.lease)


async def _healthz(request: Request) -> dict[str, str]:
    await routes.hub_of(request).check_health()
    return {"status": "ok"}


async def _refuse(request: Request, error: Exception) -> Response:
    assert isinstance(error, PusoyError)
    return refusal(error, routes.language_of(request))


async def _not_found(request: Request, _: Exception) -> Response:
    is_a_person = "text/html" in request.headers.get("accept", "")
    if is_a_person and client_version() and not request.url.path.startswith("/api/"):
        return await missing_page(request)
    return await _refuse(request, PusoyError("not_found"))


def _refuse_as(code: str) -> Callable[[Request, Exception], Awaitable[Response]]:
    async def handler(request: Request, _: Exception) -> Response:
        return await _refuse(request, PusoyError(code))

    return handler
