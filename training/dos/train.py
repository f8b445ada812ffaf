"""Train the Pusoy Dos policy, and then the reader of hands. Run it again to resume.

Copy `policy.npz` and `reader.npz` from the folder into `src/pusoy/bots/dos/networks`.
"""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    runs = Path(__file__).parents[1] / "runs"
    parser.add_argument("--folder", type=Path, default=runs, help="for weights and checkpoints")
    parser.add_argument("--deals", type=_deals, default="42e6", help="that the policy plays")
    parser.add_argument("--reader-deals", type=_deals, default="5e6", help="that the reader sees")
    options = parser.parse_args(arguments)
    if not find_spec("torch"):
        parser.error('the reader needs PyTorch: pip install -c constraints.txt -e ".[train]"')
    from training.dos import policy, reading  # here, so that --help needs no PyTorch

    policy.train(options.folder, options.deals)
    reading.train(options.folder, options.reader_deals)


def _deals(text: str) -> int:
    try:
        if (deals := int(float(text))) > 0:
            return deals
    except (ValueError, OverflowError):
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of at least 1, such as 5000 or 2e6")


if __name__ == "__main__":
    main()
