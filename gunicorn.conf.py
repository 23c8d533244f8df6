"""gunicorn's settings, for Heroku and for ``make run``."""

import gc
import os

from app.config import on_heroku
from app.estimates.sharing import Channel, SharedPool
from app.storage.database import POOL_SIZE

# Heroku raises WEB_CONCURRENCY on larger dynos, but its smallest database allows 20 connections,
# and old and new dynos overlap in a deploy: 2 dynos × 2 workers × 4 connections is 16.
MAX_WORKERS_ON_HEROKU = 2

port = os.environ.get("PORT", "8000")
workers = int(os.environ.get("WEB_CONCURRENCY", "2"))
bind = f"127.0.0.1:{port}"
worker_class = "gthread"
threads = POOL_SIZE
preload_app = True
# Longer than the 90 seconds for which Heroku's router keeps an idle connection.
keepalive = 95
# Heroku gives a request 30 seconds, and a dyno 30 seconds to stop.
timeout = graceful_timeout = 20
# Nothing uses it, and two servers would fight over its one path in the home folder.
control_socket_disable = True
# A new worker needs a heartbeat file, and the temporary folder may be full or swept away by then.
worker_tmp_dir = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
# Trust a proxy about the scheme, and about nothing else.
forwarder_headers = ""
secure_scheme_headers = {"X-FORWARDED-PROTO": "https"}

if on_heroku():
    bind = f"[::]:{port}"
    forwarded_allow_ips = "*"
    workers = min(workers, MAX_WORKERS_ON_HEROKU)

_channel = Channel(worker_tmp_dir)


def when_ready(_server):
    """Keep garbage collection off the preloaded app, so that workers keep sharing its memory."""
    gc.freeze()


def post_worker_init(worker):
    """Have the workers share one pool for their estimates."""
    extensions = worker.wsgi.extensions
    if "estimator" in extensions:
        extensions["estimator"] = SharedPool(extensions["estimator"], _channel)
