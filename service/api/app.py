"""The app factory."""

from functools import cache
from typing import Any

from flask import Flask, Response
from flask_smorest import Api
from flask_swagger_ui import get_swaggerui_blueprint
from werkzeug.middleware.proxy_fix import ProxyFix

from service.actions.backend import Backend
from service.api import (
    entrants,
    events,
    failures,
    feed,
    games,
    health,
    matches,
    metrics,
    moves,
    players,
    problems,
    ratings,
    rulesets,
    spec,
    tournaments,
    web,
)
from service.api.headers import with_headers
from service.api.meter import Meter
from service.api.routes import encode
from service.api.tracing import with_tracing
from service.settings import Settings

RESOURCES = [
    players,
    rulesets,
    games,
    moves,
    events,
    feed,
    tournaments,
    entrants,
    matches,
    ratings,
    failures,
    health,
    metrics,
]


def _routed() -> tuple[Flask, Api]:
    app = Flask(__name__, static_folder=None)
    app.config.update(API_TITLE="Gamenight", API_VERSION="1", OPENAPI_VERSION="3.1.0")
    api = Api(app)
    for resource in RESOURCES:
        api.register_blueprint(resource.routes)
    return app, api


def openapi() -> dict[str, Any]:
    return spec.document(_routed()[1])


def create_app(backend: Backend) -> Flask:
    settings: Settings = backend.settings
    app, api = _routed()
    app.extensions.update(backend=backend, meter=Meter(settings))
    problems.register(app, settings)
    web.register(app)
    document = cache(lambda: encode(spec.document(api)))
    app.add_url_rule("/openapi.json", "openapi", lambda: Response(document(), content_type="application/json"))
    app.register_blueprint(
        get_swaggerui_blueprint("/docs", "/openapi.json", config={"app_name": "Gamenight API", "validatorUrl": None})
    )
    wsgi = with_headers(with_tracing(app.wsgi_app, backend.heartbeat), settings)
    if hops := settings.trusted_proxies:
        wsgi = ProxyFix(wsgi, x_for=hops, x_proto=hops)
    app.wsgi_app = wsgi  # type: ignore[method-assign, assignment]
    return app
