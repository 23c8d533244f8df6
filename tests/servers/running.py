"""Real server processes on loopback, for these tests, the browser tests and the benchmarks.

with serving(database_url, folder) as server:
    visitor = server.visitor()  # or point a browser at server.url
"""

import http.client
import os
import shlex
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from werkzeug import Request
from werkzeug.test import Client

from tests.visitor import Visitor

CHECKOUT = Path(__file__).parents[2]
TIMEOUT_SECONDS = 60
_SETTINGS = (
    "CI",
    "DATABASE_URL",
    "DYNO",
    "ESTIMATE_PROCESSES",
    "PORT",
    "PYTHONPATH",
    "SECRET_KEY",
    "WEB_CONCURRENCY",
)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def procfile(process):
    """Return one of the Procfile's lines as a command."""
    lines = dict(line.split(": ", 1) for line in (CHECKOUT / "Procfile").read_text().splitlines())
    return shlex.split(lines[process])


def environment(**settings):
    """Return an environment with only these of the app's settings, and this Python's programs."""
    inherited = {name: value for name, value in os.environ.items() if name not in _SETTINGS}
    path = os.pathsep.join([str(Path(sys.executable).parent), inherited["PATH"]])
    return inherited | {"PATH": path} | settings


class ServerProcess(NamedTuple):
    pid: int
    parent: int
    niceness: int
    kilobytes: int
    in_pool: bool


class Server:
    """A command that serves the tavern. It can be stopped or killed, and started again."""

    def __init__(self, command, folder, cwd=CHECKOUT, **settings):
        self.port = int(settings.setdefault("PORT", str(free_port())))
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder / f"server-{self.port}.log"
        self._command, self._cwd = command, cwd
        # The tavern's data and temporary files are kept inside the given folder.
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "TMPDIR"), str(folder))
        self._environment = environment(**homes | settings)
        self._process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        with self.log.open("a") as log:
            options = {"cwd": self._cwd, "env": self._environment, "stdout": log, "stderr": log}
            self._process = subprocess.Popen(self._command, start_new_session=True, **options)
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while self._process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError):
                return exchange(self.port, "GET", "/healthz", b"", {})
            time.sleep(0.05)
        self.kill()
        raise AssertionError(f"The server did not start:\n{self.log.read_text()}")

    def stop(self):
        """Ask the server to stop, as Heroku does every day."""
        self._process.terminate()
        self._process.wait(TIMEOUT_SECONDS)

    def kill(self):
        """``kill -9`` the server and its workers, which are a process group of their own."""
        if self._process.returncode is None:
            os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()

    def processes(self):
        """Return the living processes of the server's group."""
        listing = subprocess.check_output(
            ["ps", "-Awwo", "pgid=,stat=,pid=,ppid=,nice=,rss=,args="], text=True
        )
        rows = [line.split(None, 6) for line in listing.splitlines()]
        return [
            ServerProcess(*map(int, numbers), "app.estimates.worker" in command)
            for group, state, *numbers, command in rows
            if int(group) == self._process.pid and not state.startswith("Z")
        ]

    def visitor(self):
        return Browser(lambda: self.port, self.url)


def serving(database_url, folder, **settings):
    """Return the Procfile's web line on a database, to use in a ``with``."""
    settings = {"SECRET_KEY": "test", "DATABASE_URL": database_url} | settings
    return Server(procfile("web"), folder, **settings)


def deployed(database_url, folder):
    """Run the Procfile's release line and return its web line, as a deploy does."""
    settings = environment(SECRET_KEY="test", DATABASE_URL=database_url)
    subprocess.run(procfile("release"), cwd=CHECKOUT, env=settings, check=True, capture_output=True)
    return serving(database_url, folder)


class Browser(Visitor):
    """A Visitor whose requests cross a real socket, to whichever port ``route`` gives."""

    def __init__(self, route, base_url):
        self._route = route
        self.client, self.base_url, self.page = Client(self._relay), base_url, None

    @property
    def cookie(self):
        host = self.base_url.partition("://")[2].partition(":")[0]
        return self.client.get_cookie("tavern", domain=host)

    @property
    def character(self):
        return self.client.get("/character.json", base_url=self.base_url).json["character"]

    def poll(self, path):
        """Ask as a script does, until the answer is not 202. Return every response."""
        responses = [self.client.get(path, base_url=self.base_url)]
        while responses[-1].status_code == 202 and len(responses) < 2 * TIMEOUT_SECONDS:
            time.sleep(int(responses[-1].headers["Retry-After"]))
            responses.append(self.client.get(path, base_url=self.base_url))
        return responses

    def send(self, path, fields):
        """Post without following the redirect, and return the status. Threads may share this."""
        options = {"base_url": self.base_url, "headers": {"Referer": f"{self.base_url}/"}}
        return self.client.post(path, data=fields, **options).status_code

    def _relay(self, environ, start_response):
        """Pass a request on, saying as a router does whether it came over HTTPS."""
        request = Request(environ)
        headers = {**dict(request.headers), "X-Forwarded-Proto": request.scheme}
        path = quote(request.path) + request.full_path.removeprefix(request.path)
        answer, body = exchange(self._route(), request.method, path, request.get_data(), headers)
        start_response(f"{answer.status} {answer.reason}", answer.getheaders())
        return [body]


def exchange(port, method, path, body, headers):
    """Send one request, and return the response and its body."""
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=TIMEOUT_SECONDS)
    try:
        connection.request(method, path, body, headers)
        answer = connection.getresponse()
        return answer, answer.read()
    finally:
        connection.close()
