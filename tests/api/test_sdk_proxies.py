"""The SDK under the proxy variables that machines really have. Only the test's own listeners are ever contacted."""

import os
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import pytest

from gamenight_client import Client, GamenightError
from gamenight_client.proxies import proxy_for

PROXY = "http://proxy.invalid:3128"


@pytest.fixture(autouse=True)
def no_proxy_variables(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.mark.parametrize(
    ("url", "no_proxy", "expected"),
    [
        ("http://127.0.0.1:8000", "", None),
        ("http://127.8.9.1", "", None),
        ("http://localhost:8000", "", None),
        ("http://games.localhost", "", None),
        ("http://[::1]:8000", "", None),
        ("http://0.0.0.0:8000", "", None),
        ("http://games.invalid", "", PROXY),
        ("https://games.invalid", "", None),
        ("http://games.invalid", "fd00::/8, 192.0.2.0/24", PROXY),
        ("http://games.invalid:8000", "fd00::/8,.invalid", None),
        ("http://games.invalid", "*", None),
        ("http://192.0.2.7:8000", "fd00::/8, 192.0.2.0/24", None),
        ("http://[2001:db8::7]", "192.0.2.0/24,2001:db8::/32", None),
        ("http://[2001:db8::7]", "fd00::/8", PROXY),
    ],
)
def test_which_addresses_go_to_the_proxy(monkeypatch, url, no_proxy, expected):
    monkeypatch.setenv("HTTP_PROXY", PROXY)
    monkeypatch.setenv("NO_PROXY", no_proxy)
    assert proxy_for(httpx.URL(url)) == expected


@pytest.mark.parametrize("scheme", ["http", "socks5", "socks"])
def test_loopback_is_reached_whatever_the_proxy(monkeypatch, server, ada, scheme):
    monkeypatch.setenv("ALL_PROXY", f"{scheme}://127.0.0.1:{server.port}/not-a-proxy")
    monkeypatch.setenv("NO_PROXY", "fd00::/8")
    assert ada.sdk().player().name == ada.name


def test_another_host_is_asked_for_through_the_proxy(monkeypatch):
    class Echo(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(f'"{self.path}"'.encode())

    with HTTPServer(("127.0.0.1", 0), Echo) as proxy:
        threading.Thread(target=proxy.handle_request, daemon=True).start()
        monkeypatch.setenv("HTTP_PROXY", f"127.0.0.1:{proxy.server_port}")
        assert Client("http://games.invalid", "").request("GET", "/healthz") == "http://games.invalid/healthz"


@pytest.mark.parametrize(("scheme", "words"), [("socks5", "pip install"), ("socks4", "must look like")])
def test_a_proxy_that_cannot_be_used_is_explained(monkeypatch, scheme, words):
    monkeypatch.setitem(sys.modules, "socksio", None)
    monkeypatch.setenv("ALL_PROXY", f"{scheme}://proxy.invalid:1080")
    with pytest.raises(GamenightError, match=words):
        Client("http://games.invalid")
