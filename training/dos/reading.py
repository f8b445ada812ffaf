"""Train the reader to tell the hands as dealt from swapped ones, and to name each seat's style."""

from __future__ import annotations

import random
import time
import zlib
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from pusoy.bots.dos import weights
from pusoy.bots.dos.kernel.belief import MOST_ROWS, OUTPUT_SIZES, TRAITS
from pusoy.bots.dos.kernel.bits import Array, new_random
from pusoy.bots.dos.kernel.network import aligned_zeros
from training.dos.houses import practice_tables
from training.dos.reader import Reader
from training.dos.runs import REPORT_SECONDS, cooled
from training.dos.watching import NOTEBOOK, empty_pages, watch_deals

_RATE, _DECAY, _WARMING_UPDATES = 1.5e-3, 0.02, 50
_STYLE_WEIGHT = 0.1
_DEALS_A_TABLE = 16


def train(folder: Path, deals: int, batch: int = 256) -> None:
    """It watches the policy that is in the same folder, and starts afresh when that changes."""
    watched = zlib.crc32((folder / "policy.npz").read_bytes())
    torch.manual_seed(1)
    reader, updates, checkpoint = Reader(), 0, folder / f"reader-{watched:08x}.checkpoint.pt"
    optimiser = torch.optim.AdamW(reader.parameters(), betas=(0.9, 0.998), weight_decay=_DECAY)
    if checkpoint.exists():
        updates, *states = torch.load(checkpoint)
        for owner, state in zip((reader, optimiser), states, strict=True):
            owner.load_state_dict(state)
    tables, policy = practice_tables(random.Random(1)), weights.load(folder / "policy.npz")
    notebook, (records, swaps) = aligned_zeros(1, NOTEBOOK)[0], empty_pages()
    reported, recent = time.process_time(), []
    while (progress := updates * batch / deals) < 1:
        generator = random.Random(updates)
        rng = new_random(generator.getrandbits(64))
        notebook["record_count"] = notebook["swap_count"] = 0
        for house, players, _ in generator.choices(tables, k=batch // _DEALS_A_TABLE):
            watch_deals(house, players, _DEALS_A_TABLE, policy, notebook, records, swaps, rng)
        on_swaps, on_styles = losses(
            reader, records[: notebook["record_count"]], swaps[: notebook["swap_count"]]
        )
        updates += 1
        optimiser.param_groups[0]["lr"] = _RATE * min(updates / _WARMING_UPDATES, cooled(progress))
        (on_swaps + _STYLE_WEIGHT * on_styles).backward()
        optimiser.step()
        optimiser.zero_grad()
        recent.append((on_swaps.item(), on_styles.item()))
        if time.process_time() - reported > REPORT_SECONDS or updates * batch >= deals:
            draft = checkpoint.with_suffix(".draft")
            torch.save((updates, reader.state_dict(), optimiser.state_dict()), draft)
            draft.replace(checkpoint)
            report = "swap loss {:.4f}, style loss {:.4f}".format(*np.mean(recent, axis=0))
            reported, recent = time.process_time(), []
            print(f"{reported:5.0f} s {updates * batch:>11,} deals, {report}", flush=True)
    reader.write(folder / "reader.npz")


def losses(reader: Reader, records: Array, swaps: Array) -> tuple[Tensor, Tensor]:
    """The log losses on swaps and on styles."""
    lengths, tensor = records["length"], torch.tensor
    rows = records["rows"][np.arange(MOST_ROWS) < lengths[:, None]]
    outputs = reader(tensor(rows).long(), tensor(lengths.cumsum() - lengths))
    holders = tensor(swaps["records"]).flatten()
    places = holders.clamp(min=0)
    as_dealt = reader.fits(outputs, tensor(records["traits"])).index_select(0, places)
    swapped = reader.fits(
        outputs.index_select(0, places), tensor(swaps["traits"]).reshape(-1, TRAITS)
    )
    gains = ((swapped - as_dealt) * (holders >= 0)).view(-1, 2).sum(1)
    styles = outputs.split(OUTPUT_SIZES, 1)[-1]
    return (
        functional.softplus(gains).mean(),
        functional.cross_entropy(styles, tensor(records["style"]).long()),
    )
