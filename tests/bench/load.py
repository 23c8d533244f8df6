"""A small, bounded load on loopback. It sends prepared bytes, so it leaves the server the CPU."""

import re
import selectors
import socket
import time
from urllib.parse import urlencode

_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)
_RETRY = re.compile(rb"retry-after: (\d+)", re.IGNORECASE)
TIMEOUT_SECONDS = 60


def request(path, cookie="", fields=None, encodings="gzip, deflate, br, zstd"):
    """Return a request's bytes, as a browser would send it."""
    body = urlencode(fields or {}).encode()
    lines = [f"{'POST' if fields else 'GET'} {path} HTTP/1.1", "Host: 127.0.0.1"]
    lines += [f"Accept-Encoding: {encodings}", f"Cookie: tavern={cookie}"]
    if fields:
        lines += ["Content-Type: application/x-www-form-urlencoded", f"Content-Length: {len(body)}"]
    return "\r\n".join([*lines, "", ""]).encode() + body


def run(port, scripts, expected):
    """Send each list of requests on its own connection. Return each wait and the total time."""
    waits = []
    with selectors.DefaultSelector() as selector:
        start = time.perf_counter()
        for script in scripts:
            connection = socket.create_connection(("127.0.0.1", port))
            state = {"rest": iter(script)}
            selector.register(connection, selectors.EVENT_READ, state)
            _send_next(selector, connection, state)
        while selector.get_map():
            ready = selector.select(TIMEOUT_SECONDS)
            assert ready, "the server stopped answering"
            for key, _ in ready:
                if status := _receive(key.fileobj, key.data):
                    assert status in expected, key.data["read"][:400]
                    waits.append(time.perf_counter() - key.data["sent"])
                    _send_next(selector, key.fileobj, key.data)
        return waits, time.perf_counter() - start


def ask(port, message):
    """Send one request on a new connection. Return the status, and the seconds of Retry-After."""
    with socket.create_connection(("127.0.0.1", port), TIMEOUT_SECONDS) as connection:
        connection.sendall(message)
        state = {"read": b""}
        while not (status := _receive(connection, state)):
            pass
    retry = _RETRY.search(state["read"])
    return status, int(retry[1]) if retry else 0


def _send_next(selector, connection, state):
    if upcoming := next(state["rest"], None):
        state.update(read=b"", sent=time.perf_counter())
        connection.sendall(upcoming)
    else:
        selector.unregister(connection)
        connection.close()


def _receive(connection, state):
    """Read what has arrived, and return the status once the response is complete."""
    chunk = connection.recv(1 << 18)
    assert chunk, "the server hung up"
    state["read"] += chunk
    head, found, body = state["read"].partition(b"\r\n\r\n")
    whole = found and len(body) >= int(_LENGTH.search(head)[1])
    return int(head[9:12]) if whole else None
