"""The listening socket, and uvicorn on it."""

import socket
from ipaddress import ip_address
from typing import Any

from turnproof.errors import TurnproofError


def bind(host: str, port: int) -> socket.socket:
    """Done first, so that a port that is taken is reported at once. Nothing can connect before `listen`."""
    try:
        family, kind, protocol, _, place = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.socket(family, kind, protocol)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(place)
    except (OSError, UnicodeError) as error:
        raise TurnproofError(f"Cannot listen on {host}, port {port}: {error}. Give another --host or --port.") from None
    return listener


def is_loopback(listener: socket.socket) -> bool:
    return ip_address(listener.getsockname()[0]).is_loopback


def address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def run(app: Any, listener: socket.socket) -> None:
    import uvicorn

    # No access log: it would hold sign-in links and search terms. The audit log says who did what.
    config = uvicorn.Config(
        app, access_log=False, log_level="warning", server_header=False, timeout_graceful_shutdown=5
    )
    uvicorn.Server(config).run([listener])
