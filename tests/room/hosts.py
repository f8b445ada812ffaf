"""The least that hosts a room: a list for its log, and a clock that the test moves."""

import itertools
import random

from pusoy.cards import deal_hands
from pusoy.room import announcements, commands, decide, events, jobs
from pusoy.room.evolve import evolve
from pusoy.room.finished import finished_deal, has_just_ended
from pusoy.room.policy import Policy
from pusoy.room.settings import Settings
from pusoy.room.state import RoomState


def fail(error):
    raise error


class Host:
    def __init__(self, *names, seed=1, cards=None, **settings):
        """With `cards`, hands are that short, so that deals are."""
        chance, self._ids = random.Random(seed), itertools.count()
        self.policy = Policy(
            dealer=lambda players, size: tuple(
                hand[:cards] for hand in deal_hands(players, size, chance.randrange(10**9))
            ),
            new_replay_id=lambda: f"replay{next(self._ids)}",
            most_members=8,
            absence_seconds=20,
            next_deal_seconds=30,
            restart_seconds=15,
        )
        self.room, self.log, self.now, self.online = RoomState(), [], 1000.0, {1}
        self.announced, self.finished = [], []
        table, first = Settings(**{"bot_level": "easy", **settings}), names[0]
        self.store(decide.on_creation(first, first, table, self.policy, start=False, position=None))
        for name in names[1:]:
            self.arrive(name)

    def store(self, new):
        before = self.room
        for event in new:
            self.room = evolve(self.room, event, self.now)
            self.log.append((events.write_event(event), self.now))
        self.announced += [(one.name, one.what) for one in announcements.between(before, self.room)]
        if has_just_ended(before, self.room):
            self.finished.append(finished_deal("CODE", self.room, self.now))

    def arrive(self, name, **options):
        self.store(decide.on_arrival(self.room, name, name, self.policy, **options))
        member = self.room.member_of(name).id
        self.online.add(member)
        return member

    def quick_match(self, name):
        self.store(decide.on_quick_match(self.room, name, name, self.policy, now=self.now, wait=15))
        return self.arrive(name)

    def drop(self, *members):
        """They lose their connection for long enough to matter."""
        self.online -= set(members)
        for job in map(jobs.MarkAbsent, members):
            self.store(jobs.events_of(self.room, self.online, job, None, self.policy))

    def move(self, member):
        """Make a plain move as that member."""
        seat = self.room.deal_seat_of(member)
        action = self.room.entry.game.dump_action(jobs.timeout_action(self.room, seat))
        self.send(member, "act", decision=self.room.deal.pending[seat], action=action)

    def finish_deal(self):
        """Everyone who is here makes their own moves."""
        while self.room.phase == "playing":
            room = self.room
            pending = {room.seats[room.deal.seats[seat]].member for seat in room.deal.pending}
            here = [id for id in pending & self.online if not room.members[id].away]
            self.move(here[0]) if here else self.run_next_job()

    def names(self):
        return [self.room.name_at(seat) for seat in range(len(self.room.seats))]

    def send(self, member, type, /, **fields):
        command = commands.read_message({"type": type, "id": str(next(self._ids)), **fields})
        self.store(
            decide.on_command(self.room, member, command, self.policy, self.now, self.online)
        )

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
