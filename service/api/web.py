"""The browser front end: the static files of service/web, at `/`."""

from pathlib import Path

from flask import Flask, Response, send_from_directory

ROOT = Path(__file__).parents[1] / "web"

POLICY = "; ".join(
    [
        "default-src 'none'",
        *(f"{kind}-src 'self'" for kind in ("script", "style", "img", "font", "connect")),
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
        "require-trusted-types-for 'script'",
    ]
)

# Named here because `mimetypes` takes its answers from the host, and a browser refuses a module of another type.
TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".txt": "text/plain",
}


def _send(file: str) -> Response:
    response = send_from_directory(ROOT, file, mimetype=TYPES[Path(file).suffix])
    response.headers["Content-Security-Policy"] = POLICY
    return response


def register(app: Flask) -> None:
    """One route a file. A catch-all route would turn the API's 404s into 405s."""
    app.view_functions["web"] = _send
    for path in sorted(ROOT.rglob("*")):
        if path.suffix in TYPES:
            file = path.relative_to(ROOT).as_posix()
            app.add_url_rule("/" if file == "index.html" else f"/{file}", "web", defaults={"file": file})
