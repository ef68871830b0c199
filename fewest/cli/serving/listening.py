"""The socket to listen on, and the addresses that lead to it."""

import errno
import logging
import socket
from contextlib import suppress
from ipaddress import ip_address

DEFAULT_PORT = 5000
_PORTS_TRIED = 20
# Reserved for documentation. Connecting a datagram socket sends nothing; it only picks a route.
_SOMEWHERE_ELSE = ("192.0.2.1", 9)


def listen(host: str, port: int | None) -> socket.socket:
    """Raises `ValueError`. Only the default port gives way to the next when it is taken."""
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED) if port is None else [port]
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for tried in ports:
        try:
            return socket.create_server((host.strip("[]"), tried), family=family, backlog=1024)
        except OSError as error:
            failure = error
        if port is not None or failure.errno not in (errno.EADDRINUSE, errno.EACCES):
            break
        logging.getLogger("fewest").info("Port %s is taken. (On a Mac, AirPlay has 5000.)", tried)
    raise ValueError(f"cannot listen on {host}:{tried}: {failure}")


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
