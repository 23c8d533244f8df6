"""One pool for all of gunicorn's workers, so that they have one queue and give one figure.

The worker that holds a file lock runs the pool, and the others send it their questions. If it
ends, the system frees the lock and another takes over. They talk over a socket pair that they
inherit, which has no address, so no other program can reach it. Unix only, as gunicorn is.
"""

import fcntl
import logging
import pickle
import socket
import tempfile
import threading
from collections.abc import Sequence

from app.estimates.jobs import Status
from app.estimates.orders import Order
from app.estimates.pool import Answer, Estimator

TIMEOUT_SECONDS = 1

logger = logging.getLogger(__name__)


class Channel:
    """What the workers have in common. Make it before they are forked."""

    def __init__(self, folder: str | None = None) -> None:
        self.lock = tempfile.TemporaryFile(dir=folder)  # noqa: SIM115
        self.asking, self.answering = socket.socketpair(type=socket.SOCK_DGRAM)
        self.asking.settimeout(TIMEOUT_SECONDS)


class SharedPool:
    """A worker's way to the pool. Its own is used only once it holds the lock."""

    def __init__(self, own: Estimator, channel: Channel) -> None:
        self._own, self._channel = own, channel
        self._is_host = False
        threading.Thread(target=self._host, name="pool host", daemon=True).start()

    def ask(self, player: str, orders: Sequence[Order]) -> Answer:
        """Ask the pool. If its worker does not answer, there is no figure yet."""
        if self._is_host:
            return self._own.ask(player, orders)
        try:
            return self._ask_host(player, orders)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            logger.warning("The worker with the pool did not answer: %r", error)
            return Answer([Status()] * len(orders))

    def _ask_host(self, player: str, orders: Sequence[Order]) -> Answer:
        # Each question has a connection of its own, so answers cannot be mixed up.
        ours, theirs = socket.socketpair()
        with ours, theirs:
            ours.settimeout(TIMEOUT_SECONDS)
            socket.send_fds(self._channel.asking, [b"?"], [theirs.fileno()])
            ours.sendall(pickle.dumps((player, orders)))
            with ours.makefile("rb") as file:
                answer: Answer = pickle.load(file)
        return answer

    def _host(self) -> None:
        fcntl.lockf(self._channel.lock, fcntl.LOCK_EX)
        self._is_host = True
        while True:
            try:
                self._answer_one()
            except Exception as error:
                # Most likely the asker has given up. Nothing may stop the others being answered.
                logger.warning("A worker's question was not answered: %r", error)

    def _answer_one(self) -> None:
        _, [descriptor], _, _ = socket.recv_fds(self._channel.answering, 1, 1)
        with socket.socket(fileno=descriptor) as asker, asker.makefile("rb") as file:
            asker.settimeout(TIMEOUT_SECONDS)
            asker.sendall(pickle.dumps(self._own.ask(*pickle.load(file))))
