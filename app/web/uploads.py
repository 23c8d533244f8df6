"""Request bodies: received with a deadline, and kept in memory."""

import io
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from flask import Flask, Request, abort, current_app, request
from werkzeug.formparser import FormDataParser

from app.web.errors import MAX_DISCARDED_BYTES

# This many of a worker's four threads wait the whole UPLOAD_TIMEOUT for a sender who has paused.
# The others wait a fraction of it, so that stalled uploads cannot hold up every page for long.
MAX_PATIENT_THREADS = 2
IMPATIENT_FRACTION = 1 / 8
_CHUNK_BYTES = 64 * 1024

_patient_threads = threading.Semaphore(MAX_PATIENT_THREADS)


class _InMemoryRequest(Request):
    """A request whose files need no temporary folder, which may be full or swept away."""

    def make_form_data_parser(self) -> FormDataParser:
        parser = super().make_form_data_parser()
        parser.stream_factory = lambda *_args, **_kwargs: io.BytesIO()
        return parser


def init_app(app: Flask) -> None:
    """Receive each body before any other hook reads it."""
    app.request_class = _InMemoryRequest
    app.before_request(_receive_body)


def _receive_body() -> None:
    """Answer 408 if the body stalls or is cut short. gunicorn itself would wait for ever."""
    client = request.environ.get("gunicorn.socket")
    length = request.content_length or 0
    if not client or not (length or "Transfer-Encoding" in request.headers):
        return
    if length > MAX_DISCARDED_BYTES:
        _stop_reading(client)
        abort(413)
    body = io.BytesIO()
    try:
        with _deadline(client):
            is_complete = _copy_body(body) >= length
    except OSError:
        is_complete = False
    body.seek(0)
    request.environ["wsgi.input"] = body
    if not is_complete:
        _stop_reading(client)
        abort(408)


def _copy_body(body: io.BytesIO) -> int:
    """Read the body and return its size. Of one that is too large, keep enough to show that."""
    size = 0
    while size <= MAX_DISCARDED_BYTES and (chunk := request.input_stream.read(_CHUNK_BYTES)):
        if size <= (request.max_content_length or 0):
            body.write(chunk)
        size += len(chunk)
    return size


@contextmanager
def _deadline(client: socket.socket) -> Iterator[None]:
    timeout = current_app.config["UPLOAD_TIMEOUT"]
    is_patient = _patient_threads.acquire(blocking=False)
    try:
        client.settimeout(timeout if is_patient else timeout * IMPATIENT_FRACTION)
        yield
    finally:
        if is_patient:
            _patient_threads.release()
        client.settimeout(None)


def _stop_reading(client: socket.socket) -> None:
    """Keep gunicorn from waiting for the rest of the body, which it does in its main loop."""
    with suppress(OSError):
        client.shutdown(socket.SHUT_RD)
