"""What a command means for a room: the events to log, or the reason to refuse it. No I/O."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any, Literal, assert_never

from msgspec.structs import replace

from pusoy.cards import format_cards
from pusoy.errors import PusoyError
from pusoy.options import Choice, checked_seat
from pusoy.room import commands, events
from pusoy.room.deals import Position
from pusoy.room.events import Event
from pusoy.room.evolve import evolve
from pusoy.room.inputs import NAME_LENGTH, clean_chat, clean_name
from pusoy.room.policy import Policy
from pusoy.room.settings import Settings
from pusoy.room.state import Member, RoomDeal, RoomState

TIMEOUTS_BEFORE_AWAY = 2


def on_command(
    room: RoomState, member_id: int, command: commands.Command, policy: Policy, now: float
) -> list[Event]:
    member = room.members.get(member_id)
    if member is None:
        raise PusoyError("not_a_member")
    if room.has_applied(member_id, command.id):
        return []
    if isinstance(command, commands.HostRequest) and member.id != room.host:
        raise PusoyError("host_only")
    found = _events(room, member, command, policy, now)
    if found:
        found[0] = replace(found[0], request=(member.id, command.id))
    return found


def on_creation(
    guest: str,
    name: str,
    settings: Settings,
    policy: Policy,
    *,
    start: bool,
    position: Position | None,
) -> list[Event]:
    """The first events of a room."""
    if position:
        settings = replace(settings, players=len(position.hands), listed=False)
    settings = settings.checked()
    found: list[Event] = [events.Configured(settings=settings)]
    if position:
        for seat in (position.seat, position.last_winner or 0, *(a.seat for a in position.actions)):
            checked_seat(seat, settings.players)
        found.append(events.Positioned(position=position))
    found += on_arrival(_after(found), guest, name, policy)
    if position:
        found.append(events.Seated(seat=position.seat, member=_after(found).owner))
    if start or position:
        found += next_deal(_after(found), policy)
    if position and _after(found).phase != "playing":
        raise PusoyError("position_is_over")
    return found


def on_arrival(
    room: RoomState, guest: str, name: str | None, policy: Policy, *, watch: bool = False
) -> list[Event]:
    """Someone connects: a member takes their seat back, and a newcomer gets one if there is one."""
    if guest in room.removed:
        raise PusoyError("removed")
    if member := room.member_of(guest):
        return _back(member)
    if room.position and room.last_member:
        raise PusoyError("practice_is_solo")
    if name is None:
        raise PusoyError("name_needed")
    if len(room.members) >= policy.most_members:
        raise PusoyError("room_full", limit=policy.most_members)
    id = room.last_member + 1
    found: list[Event] = [events.Joined(member=id, guest=guest, name=_unique_name(room, name))]
    if room.phase == "lobby" and not watch:
        # A person comes before a bot, but an empty seat is taken first.
        open_seats = room.free_seats or [n for n, seat in enumerate(room.seats) if seat.bot]
        if open_seats:
            found.append(events.Seated(seat=open_seats[0], member=id))
    return found


def on_waking(
    room: RoomState,
    guest: str,
    online: Collection[int],
    policy: Policy,
    *,
    now: float,
    started_at: float,
) -> list[Event]:
    """Nobody loses a turn to a pause, and after the host restarts there is time to reconnect."""
    member = room.member_of(guest)
    wakes = room.is_paused(online) and member is not None and member.id in room.players
    if not wakes or room.deadline is None:
        return []
    turn = (room.settings.timer or 0) if room.phase == "playing" else 0
    if room.clock_set_at < started_at:
        return [events.ClockSet(deadline=now + turn + policy.restart_seconds)]
    return [events.ClockSet(deadline=now + turn)] if turn and room.deadline <= now else []


def on_resuming(room: RoomState, returned: Collection[str]) -> list[Event]:
    """Events can be stored again. The guests who `returned` meanwhile get their seats back."""
    members = (member for member in room.members.values() if member.guest in returned)
    return [events.Resumed(), *(event for member in members for event in _back(member))]


def on_absence(room: RoomState, member: int) -> list[Event]:
    """A member has had no connection for a while."""
    if room.seat_of(member) is None and member != room.owner:
        return [events.Left(member=member)]
    return [events.AwaySet(member=member, away=True)]


def on_stand_in(
    room: RoomState, seat: int, action: Any, by: Literal["bot", "timeout"]
) -> list[Event]:
    """A bot or the clock has chosen for a seat."""
    deal = room.deal
    assert deal is not None
    found: list[Event] = [
        events.Acted(seat=seat, action=room.entry.game.dump_action(action), by=by)
    ]
    member = room.member_at(deal.seats[seat])
    if by == "timeout" and member and member.timeouts + 1 >= TIMEOUTS_BEFORE_AWAY:
        found.append(events.AwaySet(member=member.id, away=True))
    return found


def next_deal(room: RoomState, policy: Policy) -> list[Event]:
    """Deal, first starting a match and filling its empty seats if need be."""
    found: list[Event] = []
    if room.match is None or room.match.is_over:
        found += [events.Seated(seat=n, bot=room.settings.bot_level) for n in room.free_seats]
        found.append(events.Started())
        players = len(room.seats)
    else:
        players = len(room.match.active)
    if room.position:
        return [
            *found,
            events.Dealt(hands=room.position.hands, replay=policy.new_replay_id()),
            *(
                events.Acted(seat=earlier.seat, action=earlier.action, by="position")
                for earlier in room.position.actions
            ),
        ]
    hands = policy.dealer(players, room.entry.game.hand_size(room.rules))
    return [*found, events.Dealt(hands=[*map(format_cards, hands)], replay=policy.new_replay_id())]


def own_decision(room: RoomState, member: int, decision: str | None) -> tuple[RoomDeal, int]:
    """The deal and the member's seat in it, if they have this decision (or any) to make."""
    deal, seat = own_seat(room, member)
    if seat not in deal.pending:
        raise PusoyError("not_pending")
    if decision not in (None, deal.pending[seat]):
        raise PusoyError("stale")
    return deal, seat


def own_seat(room: RoomState, member: int) -> tuple[RoomDeal, int]:
    if room.deal is None or room.phase != "playing":
        raise PusoyError("no_deal")
    seat = room.deal_seat_of(member)
    if seat is None:
        raise PusoyError("only_watching")
    return room.deal, seat


def _events(
    room: RoomState, member: Member, command: commands.Command, policy: Policy, now: float
) -> list[Event]:
    game = room.entry.game
    match command:
        case commands.Act():
            _, seat = own_decision(room, member.id, command.decision)
            action = game.dump_action(game.parse_action(command.action))
            return [events.Acted(seat=seat, action=action, by="player"), *_back(member)]
        case commands.Draft():
            deal, seat = own_decision(room, member.id, command.decision)
            draft = game.parse_action(command.action)
            room.entry.table.check_draft(game.view(deal.state, seat), draft)
            action = game.dump_action(draft)
            is_new = action != deal.drafts.get(seat)
            return [events.Drafted(seat=seat, action=action)] if is_new else []
        case commands.Ready():
            return _ready(room, member, policy, now)
        case commands.Back():
            return _back(member)
        case commands.Sit():
            return _sit(room, member, command.seat)
        case commands.Rename():
            name = _unique_name(room, command.name, member.id)
            return [events.Renamed(member=member.id, name=name)]
        case commands.Say():
            return [events.Said(member=member.id, text=clean_chat(command.text))]
        case commands.Leave():
            return [events.Left(member=member.id)]
        case commands.Configure():
            _require_lobby(room)
            return [events.Configured(settings=command.settings.checked())]
        case commands.SetPace():
            return [events.PaceSet(pace=command.pace)]
        case commands.SetSeat():
            _require_lobby(room, command.seat)
            if command.bot is not None:
                Choice(room.entry.bots.levels).check("bot", command.bot)
            return [events.Seated(seat=command.seat, bot=command.bot)]
        case commands.Remove():
            if command.member not in room.members:
                raise PusoyError("no_such_member")
            if command.member in (member.id, room.owner):
                raise PusoyError("cannot_remove")
            return [events.Left(member=command.member, removed=True)]
        case commands.Start():
            _require_lobby(room)
            if not room.players:
                raise PusoyError("nobody_seated")
            return next_deal(room, policy)
        case commands.Stop():
            if room.phase not in ("playing", "between"):
                raise PusoyError("no_match")
            return [events.Stopped()]
        case commands.Reopen():
            if room.position:
                raise PusoyError("practice_is_fixed")
            if room.phase in ("playing", "between"):
                raise PusoyError("match_running")
            return [events.Reopened()]
    assert_never(command)


def _after(log: list[Event]) -> RoomState:
    room = RoomState()
    for event in log:
        room = evolve(room, event, 0)
    return room


def _back(member: Member) -> list[Event]:
    return [events.AwaySet(member=member.id, away=False)] if member.away else []


def _ready(room: RoomState, member: Member, policy: Policy, now: float) -> list[Event]:
    if room.phase not in ("between", "over"):
        raise PusoyError("nothing_to_wait_for")
    if room.seat_of(member.id) is None:
        raise PusoyError("only_watching")
    if member.id in room.ready:
        return _back(member)
    found: list[Event] = [events.Readied(member=member.id), *_back(member)]
    if room.awaited <= {member.id}:
        return found + next_deal(room, policy)
    deadline = now + policy.next_deal_seconds
    return found if room.deadline else [*found, events.ClockSet(deadline=deadline)]


def _sit(room: RoomState, member: Member, seat: int | None) -> list[Event]:
    _require_lobby(room, seat)
    own = room.seat_of(member.id)
    if seat is None:
        return [] if own is None else [events.Seated(seat=own)]
    if seat == own:
        return []
    if room.seats[seat].member is not None:
        raise PusoyError("seat_taken")
    return [events.Seated(seat=seat, member=member.id)]


def _require_lobby(room: RoomState, seat: int | None = None) -> None:
    if room.phase != "lobby":
        raise PusoyError("match_running" if room.phase != "over" else "reopen_first")
    if seat is not None:
        checked_seat(seat, len(room.seats))


def _unique_name(room: RoomState, wanted: str, own_id: int | None = None) -> str:
    name = base = clean_name(wanted)
    taken = {member.name.casefold() for member in room.members.values() if member.id != own_id}
    number = 1
    while name.casefold() in taken:
        number += 1
        name = f"{base[: NAME_LENGTH - 3]} {number}"
    return name
