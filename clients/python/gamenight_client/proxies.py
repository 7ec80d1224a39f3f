"""Chooses the proxy for a server, from HTTP_PROXY, HTTPS_PROXY, ALL_PROXY and NO_PROXY.

httpx can read these itself, but it sends loopback to the proxy too, and fails on settings that the server's address
does not even need, such as a SOCKS proxy or an IPv6 range in NO_PROXY.
"""

import ipaddress
import urllib.request
from contextlib import suppress

import httpx

from gamenight_client.errors import GamenightError

_THIS_MACHINE = ["127.0.0.0/8", "::1", "0.0.0.0", "::"]

_POOL = httpx.Limits(max_connections=100, max_keepalive_connections=20, keepalive_expiry=1)
"""When one connection goes silent, the idle ones often have too. They expire before the next try could take one."""


def proxy_for(url: httpx.URL) -> str | None:
    """The proxy's URL, or None to connect directly."""
    proxies = urllib.request.getproxies()
    proxy = proxies.get(url.scheme) or proxies.get("all")
    if (
        not proxy
        or url.host.rpartition(".")[2] == "localhost"
        or _in_any_range(url.host, [*_THIS_MACHINE, *proxies.get("no", "").split(",")])
        or urllib.request.proxy_bypass(url.netloc.decode())
    ):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def transport_for(url: httpx.URL) -> httpx.HTTPTransport:
    try:
        return httpx.HTTPTransport(proxy=proxy_for(url), limits=_POOL)
    except ImportError:
        cause = "SOCKS needs a package: pip install 'httpx[socks]'"
    except (ValueError, httpx.InvalidURL):
        cause = "its URL must look like http://host:port, https://host:port or socks5://host:port"
    raise GamenightError(
        400, "bad_proxy", f"The proxy cannot be used ({cause}). To skip it, add {url.host} to NO_PROXY."
    )


def _in_any_range(host: str, ranges: list[str]) -> bool:
    for entry in ranges:
        with suppress(ValueError):  # the host or the entry is a name
            if ipaddress.ip_address(host) in ipaddress.ip_network(entry.strip(" []"), strict=False):
                return True
    return False
