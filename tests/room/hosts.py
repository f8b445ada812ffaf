"""The least that hosts a room: a list for its log, and a clock that the test moves."""

import itertools
import random

from pusoy.cards import deal_hands
from pusoy.room import commands, decide, events, jobs
from pusoy.room.evolve import evolve
from pusoy.room.policy import Policy
from pusoy.room.settings import Settings
from pusoy.room.state import RoomState


def fail(error):
    raise error


class Host:
    def __init__(self, *names, seed=1, **settings):
        chance, self._ids = random.Random(seed), itertools.count()
        self.policy = Policy(
            dealer=lambda players, size: deal_hands(players, size, chance.randrange(10**9)),
            new_replay_id=lambda: f"replay{next(self._ids)}",
            most_members=8,
            absence_seconds=20,
            next_deal_seconds=30,
            restart_seconds=15,
        )
        self.room, self.log, self.now, self.online = RoomState(), [], 1000.0, {1}
        table, first = Settings(**{"bot_level": "easy", **settings}), names[0]
        self.store(decide.on_creation(first, first, table, self.policy, start=False, position=None))
        for name in names[1:]:
            self.arrive(name)

    def store(self, new):
        for event in new:
            self.room = evolve(self.room, event, self.now)
            self.log.append((events.write_event(event), self.now))

    def arrive(self, name, **options):
        self.store(decide.on_arrival(self.room, name, name, self.policy, **options))
        member = self.room.member_of(name).id
        self.online.add(member)
        return member

    def send(self, member, type, **fields):
        command = commands.read_message({"type": type, "id": str(next(self._ids)), **fields})
        self.store(decide.on_command(self.room, member, command, self.policy, self.now))

    def jobs(self):
        return jobs.needed(self.room, self.online)

    def run_next_job(self):
        """Move the clock to the job that is due first, and carry it out."""
        due = {job: jobs.due_at(self.room, job, self.policy, self.now, 0.5) for job in self.jobs()}
        job, action = min(due, key=due.get), None
        self.now = max(self.now, due[job])
        if isinstance(job, jobs.BotMove):
            action = jobs.bot_action(self.room, job, 1.0, fail)
        elif isinstance(job, jobs.Timeout):
            action = jobs.timeout_action(self.room, job.seat)
        self.store(jobs.events_of(self.room, self.online, job, action, self.policy))
        return job
