"""Where a webhook may point. Anybody can make one, so it must not reach into the server's own network."""

from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address
from urllib.parse import urlsplit

from service.domain.errors import Invalid

Network = IPv4Network | IPv6Network

_PUBLIC_IPV6 = IPv6Network("2000::/3")
_NAT64 = IPv6Network("64:ff9b::/96")

REFUSED = "is a private or loopback address. The operator can allow such addresses with GAMENIGHT_WEBHOOK_NETWORKS."


def is_allowed(text: str, networks: Sequence[Network]) -> bool:
    """Whether this IP address is public, or else in one of the networks that the operator allows."""
    address = _unwrapped(ip_address(text))
    is_public = address.is_global and not address.is_multicast and (address.version == 4 or address in _PUBLIC_IPV6)
    return is_public or any(address in network for network in networks)


def _unwrapped(address: IPv4Address | IPv6Address) -> IPv4Address | IPv6Address:
    """The IPv4 address that an IPv6 address stands for, if it does."""
    if isinstance(address, IPv4Address):
        return address
    if address in _NAT64:
        return IPv4Address(address.packed[-4:])
    return address.ipv4_mapped or address.sixtofour or address


def check_url(url: str, networks: Sequence[Network]) -> None:
    """Refuse a URL that could never be delivered to. A host's name is looked up, and checked, at each delivery."""
    try:
        parts = urlsplit(url)
        host, _ = parts.hostname, parts.port
    except ValueError:
        raise Invalid("url", "This is not a URL.") from None
    if parts.scheme not in ("http", "https") or not host or not url.isprintable() or " " in url:
        raise Invalid("url", "Give a whole address without spaces, beginning with https:// or http://.")
    try:
        allowed = is_allowed("127.0.0.1" if host == "localhost" else host, networks)
    except ValueError:  # a name, not an address
        return
    if not allowed:
        raise Invalid("url", f"{host} {REFUSED}")
