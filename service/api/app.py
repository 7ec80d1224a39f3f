"""The app factory."""

from typing import Any

from flask import Flask
from flask_smorest import Api
from werkzeug.middleware.proxy_fix import ProxyFix

from service.actions.accounts import provider
from service.actions.backend import Backend
from service.api import (
    accounts,
    after_games,
    bots,
    class_lists,
    clubs,
    competitions,
    entrants,
    events,
    failures,
    feed,
    games,
    health,
    hosting,
    ladders,
    matches,
    metrics,
    moves,
    players,
    problems,
    ratings,
    reference,
    rulesets,
    sign_in,
    spec,
    tournaments,
    web,
    webhooks,
)
from service.api.headers import with_headers
from service.api.meter import Meter
from service.api.tracing import with_tracing
from service.settings import Settings

RESOURCES = [
    players,
    sign_in,
    accounts,
    rulesets,
    games,
    moves,
    events,
    after_games,
    feed,
    bots,
    hosting,
    tournaments,
    entrants,
    matches,
    clubs,
    class_lists,
    ladders,
    competitions,
    ratings,
    webhooks,
    failures,
    health,
    metrics,
]


def _app_with_routes() -> tuple[Flask, Api]:
    app = Flask(__name__, static_folder=None)
    app.config.update(API_TITLE="Gamenight", API_VERSION="1", OPENAPI_VERSION="3.1.0")
    api = Api(app)
    for resource in RESOURCES:
        api.register_blueprint(resource.routes)
    return app, api


def openapi() -> dict[str, Any]:
    return spec.document(_app_with_routes()[1])


def create_app(backend: Backend) -> Flask:
    settings: Settings = backend.settings
    app, api = _app_with_routes()
    app.extensions.update(backend=backend, meter=Meter(settings))
    if settings.oidc_issuer:
        provider.client_for(settings)  # importing Authlib would hold up the games if a request had to do it
    problems.register(app, settings)
    web.register(app)
    reference.register(app, api)
    wsgi = with_headers(with_tracing(app.wsgi_app, backend.heartbeat), settings)
    if hops := settings.trusted_proxies:
        wsgi = ProxyFix(wsgi, x_for=hops, x_proto=hops)
    app.wsgi_app = wsgi  # type: ignore[method-assign, assignment]
    return app
