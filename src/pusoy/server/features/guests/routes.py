"""Giving out tokens, linking and signing out devices, and forgetting a person."""

from __future__ import annotations

import contextlib
import time
from typing import ClassVar

import segno
import sqlalchemy as sa
from starlette.responses import Response

from pusoy.errors import PusoyError
from pusoy.server.api.call import Call
from pusoy.server.api.feature import Feature, Route, Services
from pusoy.server.common import codes
from pusoy.server.common.network import page_link
from pusoy.server.common.throttle import Throttle
from pusoy.server.features.guests import bodies, browser, links, own_rooms, secret_codes
from pusoy.server.identity.person import Person
from pusoy.server.storage.database import StorageError
from pusoy.server.storage.tables import devices


class GuestsFeature(Feature):
    BODIES: ClassVar = {"received": {"guest": bodies.Guest}, "guests": bodies.ALL}

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._guesses = Throttle(services.config.limits.claims_per_address)
        self._changes = Throttle(services.config.limits.device_changes_per_address)

    def routes(self) -> list[Route]:
        return [
            Route("POST", "/api/guests", self.new_guest, 201),
            Route("POST", "/api/guests/resume", self.resume),
            Route("POST", "/api/guests/link", self.link),
            Route("POST", "/api/guests/key", self.key),
            Route("POST", "/api/guests/claim", self.claim),
            Route("GET", "/api/guests/devices", self.devices),
            Route("POST", "/api/guests/sign-out", self.sign_out),
            Route("GET", "/api/guests/rooms", self.rooms),
            Route("POST", "/api/guests/forget", self.forget),
        ]

    async def new_guest(self, call: Call) -> Response:
        return browser.with_cookie(call.request, codes.new_token(), 201)

    async def resume(self, call: Call) -> Response:
        """A page is opening. It keeps its token, or else gets the cookie's, or else a new one."""
        for token in (call.token, browser.token_in_cookie(call.request)):
            if token and (person := await self._holder(token)):
                if len(person.ids) > 1:
                    await self._note_visit(call, person)
                return browser.with_cookie(call.request, token)
        return browser.with_cookie(call.request, codes.new_token())

    async def link(self, call: Call) -> bodies.DeviceLink:
        code, seconds = secret_codes.new_code(), self.services.config.waits.link_code
        await self._keep(call, code, seconds)
        link, is_local = page_link(call.request, self.services.config, f"/devices#{code}")
        qr = ["".join(map(str, row)) for row in segno.make_qr(link).matrix]
        return bodies.DeviceLink(code, seconds, link, is_local, qr)

    async def key(self, call: Call) -> bodies.RecoveryKey:
        key = secret_codes.new_key()
        await self._keep(call, key, None)
        return bodies.RecoveryKey(key)

    async def claim(self, call: Call) -> Response:
        """A device that has a token keeps it, so that an answer which goes astray loses nothing."""
        hash = secret_codes.hashed((await call.body(bodies.Claim)).code)
        token = codes.new_token() if call.token is None else call.token
        device, kind = codes.guest_of(token), browser.kind_of(call.request)
        # Paid for first and refunded, or guesses sent all at once would all be free.
        if not self._guesses.take(call.address):
            raise PusoyError("too_many_guesses")
        try:
            await self.services.database.write(
                lambda connection: links.claim(connection, device, kind, hash, time.time())
            )
        except PusoyError as error:
            if error.code != "bad_link_code":
                self._guesses.give_back(call.address)
            raise
        self._guesses.give_back(call.address)
        return browser.with_cookie(call.request, token)

    async def devices(self, call: Call) -> bodies.Devices:
        person, read = await call.person(), self.services.database.read
        others = sa.select(devices.c.id, devices.c.kind, devices.c.seen_at).where(
            devices.c.guest == person.guest, devices.c.id != person.device, ~devices.c.signed_out
        )
        this = person.device, browser.kind_of(call.request), time.time()
        shown = [
            bodies.DeviceShown(links.shown_id(id), kind, seen_at, id == person.device)
            for id, kind, seen_at in (this, *await read(others.order_by(devices.c.seen_at.desc())))
        ]
        newest_key = sa.select(sa.func.max(links.secrets.c.made_at))
        [(at,)] = await read(newest_key.where(links.IS_KEY, links.secrets.c.device.in_(person.ids)))
        return bodies.Devices(shown, at)

    async def sign_out(self, call: Call) -> bodies.Devices:
        person, only = await self._changer(call), (await call.body(bodies.SignOut)).device
        for device in await self.services.database.write(
            lambda connection: links.sign_out(connection, person.device, only)
        ):
            self.services.guests.signed_out(device)
        return await self.devices(call)

    async def rooms(self, call: Call) -> bodies.OwnRooms:
        return await own_rooms.unfinished(self.services, await call.person())

    async def forget(self, call: Call) -> Response:
        """The devices go last, so that after a failure the same token can ask again."""
        person, guests = await self._changer(call), self.services.guests
        for device in person.ids:
            guests.signed_out(device)
        await own_rooms.forget(self.services, person)  # first, so that no new result comes
        for forget in guests.on_forgetting:
            await forget(person)
        await self.services.database.write(lambda connection: links.delete(connection, person))
        return browser.with_cookie(call.request, codes.new_token())

    async def _holder(self, token: str) -> Person | None:
        try:
            return await self.services.guests.identify(token)
        except StorageError:
            raise  # a new token now would take the place of a good one
        except PusoyError:
            return None

    async def _note_visit(self, call: Call, person: Person) -> None:
        kind = browser.kind_of(call.request)
        with contextlib.suppress(StorageError):
            await self.services.database.write(
                lambda connection: links.note_visit(connection, person.device, kind, time.time())
            )

    async def _changer(self, call: Call) -> Person:
        person = await call.person()
        if not self._changes.take(call.address):
            raise PusoyError("too_fast")
        return person

    async def _keep(self, call: Call, secret: str, seconds: float | None) -> None:
        device, kind = (await self._changer(call)).device, browser.kind_of(call.request)
        hash, now = secret_codes.hashed(secret), time.time()
        expires = None if seconds is None else now + seconds
        await self.services.database.write(
            lambda connection: links.keep_secret(connection, device, kind, hash, now, expires)
        )
