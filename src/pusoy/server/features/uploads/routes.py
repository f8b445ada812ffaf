"""Taking finished deals from a guest: checked by replaying them, and stored once each."""

from __future__ import annotations

import time
from functools import partial
from typing import ClassVar

from pusoy.answers import uploads
from pusoy.errors import PusoyError
from pusoy.games.shown import Reason
from pusoy.room.inputs import read_json, validate
from pusoy.server.api.call import Call
from pusoy.server.api.feature import Feature, Route, Services
from pusoy.server.common.throttle import Throttle


class UploadsFeature(Feature):
    BODIES: ClassVar = {"uploads": {"upload": uploads.Upload, "uploaded": uploads.Uploaded}}

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._deals = Throttle(services.config.limits.uploads_per_address)

    def routes(self) -> list[Route]:
        return [Route("POST", "/api/history/deals", self.upload)]

    async def upload(self, call: Call) -> uploads.Uploaded:
        guest, raw = await call.guest(), await call.raw_body(uploads.UPLOAD_BYTES)
        body = validate(uploads.Upload, read_json(raw, uploads.UPLOAD_BYTES))
        if len(body.deals) > uploads.MOST_DEALS:
            raise PusoyError("too_many_deals", limit=uploads.MOST_DEALS)
        answer = uploads.Uploaded(kept=[], refused=[])
        with self.services.allowance.job("light", call.address) as turn:
            await turn.wait()
            for sent in body.deals:
                try:
                    await self._keep(sent, guest, call.address)
                except PusoyError as error:
                    reason = Reason.of(error, call.language)
                    answer.refused.append(uploads.RefusedDeal(sent.id, reason))
                else:
                    answer.kept.append(sent.id)
        return answer

    async def _keep(self, sent: uploads.UploadedDeal, guest: str, address: str) -> None:
        if not self._deals.take(address):
            raise PusoyError("too_fast")
        verify = partial(uploads.verified, sent, guest, time.time())
        await self.services.store.add_deal(await self.services.thinkers.in_background(verify))
