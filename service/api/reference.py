"""The API's reference: the OpenAPI document at `/openapi.json`, and Swagger UI at `/docs`."""

from functools import cache

from flask import Flask, Response, redirect
from flask_smorest import Api
from flask_swagger_ui import get_swaggerui_blueprint

from service.api import spec
from service.api.routes import encode


def register(app: Flask, api: Api) -> None:
    """Every address in these pages is relative, so that they work behind a proxy's path prefix."""
    document = cache(lambda: encode(spec.document(api)))
    app.add_url_rule("/openapi.json", "openapi", lambda: Response(document(), content_type="application/json"))
    app.add_url_rule("/docs", "docs", lambda: redirect("docs/", 308))
    config = {"app_name": "Gamenight API", "validatorUrl": None, "docExpansion": "none", "filter": True}
    app.register_blueprint(get_swaggerui_blueprint(".", "../openapi.json", config), url_prefix="/docs")
