"""Train the Pusoy Dos policy, and then the reader of hands. Run it again to resume.

pip install -e ".[train]" && python -m training.dos.train

Copy `policy.npz` and `reader.npz` from the folder into `src/pusoy/bots/dos/networks`.
"""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from pathlib import Path

from training.dos import policy, reading


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=Path(__file__).parents[1] / "runs")
    parser.add_argument("--deals", type=float, default=42e6, help="for the policy")
    parser.add_argument("--reader-deals", type=float, default=5e6)
    options = parser.parse_args(arguments)
    policy.train(options.folder, int(options.deals))
    reading.train(options.folder, int(options.reader_deals))


if __name__ == "__main__":
    main()
