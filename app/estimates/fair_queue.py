"""Whose batches are played next. It has no threads or processes, and is told the time."""

from collections import OrderedDict

from app.estimates.jobs import Job, Status, Task
from app.estimates.orders import Order

# Work stops when nobody has asked about it for this long.
PATIENCE_SECONDS = 10
# A study that failed is not tried again until nobody has asked about it for this long.
FAILURE_SECONDS = 600
# An order beyond these is not queued, and gets in when it is asked for again and there is room.
MAX_ORDERS = 256
MAX_BYTES = 24_000_000
PLAYERS_SHARE = 1 / 8
MAX_JOBS_KEPT = 512


class FairQueue:
    """Everyone's rough figure comes first. Beyond that, players get equal time."""

    def __init__(self) -> None:
        self._jobs: OrderedDict[bytes, Job] = OrderedDict()  # the least lately asked for first
        self._wanted: dict[Job, Order] = {}
        self._served: dict[str, float] = {}  # seconds, for each player who is waiting

    def __len__(self) -> int:
        return len(self._wanted)

    def ask(self, player: str, order: Order, now: float) -> Status:
        """Say that a player wants an order played, and return how it stands."""
        job = self._jobs.get(order.key)
        if job is None or (job.failure and now - job.asked_at > FAILURE_SECONDS):
            job = Job(order.plan)
        if not job.is_over and job not in self._wanted:
            self._drop_unwanted(now)
            if not self._has_room(player):
                return job.status()
            job.player, self._wanted[job] = player, order
            # A newcomer starts level with the others, and is owed nothing for the past.
            self._served.setdefault(player, min(self._served.values(), default=0))
        job.asked_at = now
        self._keep(order.key, job)
        return job.status()

    def take(self, now: float) -> Task | None:
        """Hand out the next task, if there is one."""
        self._drop_unwanted(now)
        job = min((job for job in self._wanted if job.has_task), key=self._rank, default=None)
        return job.next_task(self._wanted[job]) if job else None

    def charge(self, job: Job, seconds: float) -> None:
        """Count a process's time against a job and its player."""
        job.seconds += seconds
        if job.player in self._served:
            self._served[job.player] += seconds

    def _rank(self, job: Job) -> tuple[bool, float, float]:
        return not job.is_urgent, self._served[job.player], job.seconds

    def _keep(self, key: bytes, job: Job) -> None:
        self._jobs[key] = job
        self._jobs.move_to_end(key)
        if len(self._jobs) > MAX_JOBS_KEPT:
            del self._jobs[next(key for key, old in self._jobs.items() if old not in self._wanted)]

    def _has_room(self, player: str) -> bool:
        theirs = [order for job, order in self._wanted.items() if job.player == player]
        return all(
            len(orders) < MAX_ORDERS * share
            and sum(order.size for order in orders) < MAX_BYTES * share
            for orders, share in ((theirs, PLAYERS_SHARE), (list(self._wanted.values()), 1))
        )

    def _drop_unwanted(self, now: float) -> None:
        self._wanted = {
            job: order
            for job, order in self._wanted.items()
            if not job.is_over and now - job.asked_at <= PATIENCE_SECONDS
        }
        self._served = {job.player: self._served[job.player] for job in self._wanted}
