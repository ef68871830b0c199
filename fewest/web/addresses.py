"""Addresses for other people's devices: links, QR codes and previews."""

from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from flask import current_app, request


def public(path: str) -> str:
    """`path` is as `url_for` gives it."""
    return (public_root() or request.root_url).rstrip("/") + path.removeprefix(request.script_root)


def public_root() -> str:
    """Empty where the address that the visitor came by is the best there is."""
    config = current_app.config
    is_at_the_server = is_only_here(request.root_url) and not config["PROXIES"]
    return config["PUBLIC_URL"] or (config.get("NETWORK_URL", "") if is_at_the_server else "")


def is_only_here(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    with suppress(ValueError):
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    return host == "localhost"
