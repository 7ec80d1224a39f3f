"""The browser front end: the pages of service/web at `/`, and each game's own table under `/games/`."""

from pathlib import Path

from flask import Flask, Response, abort, send_from_directory

from service.domain.games import INSTALLED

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

# The kinds of file that are served. `mimetypes` is not used: its answers depend on the host, and a browser refuses a
# module that comes with the wrong type.
TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".txt": "text/plain",
}


def _send_file(file: str, folder: Path = ROOT) -> Response:
    response = send_from_directory(folder, file, mimetype=TYPES[Path(file).suffix])
    response.headers["Content-Security-Policy"] = POLICY
    return response


def _web_folder(id: str) -> Path | None:
    if id not in INSTALLED:
        abort(404)
    return INSTALLED[id].web


def _send_game_file(id: str, file: str) -> Response:
    folder = _web_folder(id)
    if folder is None or Path(file).suffix not in TYPES:
        abort(404)
    return _send_file(file, folder)


def _send_game_entry(id: str, kind: str) -> Response:
    """A game's script, styles or picture. Every game has all three here, so a page never asks for a missing file.

    The script and the styles only point at the game's own, whose relative addresses must resolve in its folder.
    """
    folder = _web_folder(id)

    def has(file: str) -> bool:
        return folder is not None and (folder / file).is_file()

    if kind == "svg":
        return _send_game_file(id, "picture.svg") if has("picture.svg") else _send_file("art/game.svg")
    if kind == "js":
        text = f'export * from "./{id}/table.js";' if has("table.js") else 'export * from "../table/plain.js";'
    else:
        text = f'@import "{id}/table.css";' if has("table.css") else ""
    return Response(text, mimetype=TYPES[f".{kind}"], headers={"Cache-Control": "no-cache"})


def register(app: Flask) -> None:
    """Add a route for each file of the pages. A catch-all route would turn the API's 404s into 405s."""
    app.view_functions["web"] = _send_file
    for path in sorted(ROOT.rglob("*")):
        if path.suffix in TYPES:
            file = path.relative_to(ROOT).as_posix()
            app.add_url_rule("/" if file == "index.html" else f"/{file}", "web", defaults={"file": file})
    app.add_url_rule("/games/<id>.<any(js, css, svg):kind>", "game_entry", _send_game_entry)
    app.add_url_rule("/games/<id>/<path:file>", "game_file", _send_game_file)
