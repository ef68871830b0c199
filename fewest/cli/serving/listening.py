"""The sockets to listen on, and the addresses that lead to them."""

import errno
import logging
import socket
from contextlib import ExitStack, suppress
from ipaddress import ip_address

DEFAULT_PORT = 5000
_PORTS_TRIED = 20
# Reserved for documentation. Connecting a datagram socket sends nothing; it only picks a route.
_SOMEWHERE_ELSE = ("192.0.2.1", 9)


def listen(host: str, port: int | None) -> list[socket.socket]:
    """Raises `ValueError`. Only the default port gives way to the next when it is taken."""
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED) if port is None else [port]
    for tried in ports:
        try:
            return _listen_on(host, tried)
        except OSError as error:
            failure = error
        if port is not None or failure.errno not in (errno.EADDRINUSE, errno.EACCES):
            break
        logging.getLogger("fewest").info("Port %s is taken. (On a Mac, AirPlay has 5000.)", tried)
    raise ValueError(f"cannot listen on {host}:{tried}: {failure}")


def _listen_on(host: str, port: int) -> list[socket.socket]:
    name = None if host == "*" else host.strip("[]")
    found = socket.getaddrinfo(name, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE)
    sockets: list[socket.socket] = []
    with ExitStack() as if_failed:
        for family, address in sorted({(one[0], one[4][0]) for one in found}):
            port = sockets[0].getsockname()[1] if sockets else port
            made = socket.create_server((address, port), family=family, backlog=1024)
            sockets.append(if_failed.enter_context(made))
        if_failed.pop_all()
    return sockets


def address_of(listener: socket.socket) -> str:
    """For a browser on this computer."""
    host, port = listener.getsockname()[:2]
    if ip_address(host).is_unspecified:
        host = "127.0.0.1" if listener.family == socket.AF_INET else "::1"
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def network_address_of(listener: socket.socket) -> str:
    """For other devices, if it listens on every address and this computer has one."""
    host, port = listener.getsockname()[:2]
    if host == "0.0.0.0":
        with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.connect(_SOMEWHERE_ELSE)
            return f"http://{probe.getsockname()[0]}:{port}"
    return ""
