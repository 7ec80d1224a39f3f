"""A receiver of the tests' own, on loopback. No test sends a webhook anywhere else."""

import json
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Receiver(ThreadingHTTPServer):
    """`posts` holds the path, headers and body of each request. It gives the `answers` in turn, and then 204."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/hook"
        self.posts, self.answers = [], []
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def bodies(self):
        return [json.loads(body) for _, _, body in self.posts]

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.posts.append((self.path, dict(self.headers), self.rfile.read(int(self.headers["Content-Length"]))))
        status, headers = self.server.answers.pop(0) if self.server.answers else (204, {})
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


@cache
def sink():
    """The address of a receiver that lasts as long as the tests, for webhooks whose messages nobody reads."""
    return Receiver().url


def webhook_scene(scenes):
    """A webhook of a tournament that `scenes.organiser` runs."""
    return scenes.organiser.ok("POST", "/v1/webhooks", new_webhook(scenes))


def new_webhook(scenes):
    return {"kind": "tournament", "subject": scenes.empty_tournament()["id"], "url": sink()}
