"""What ./run does: set up if need be, then start the server with the arguments given."""

from __future__ import annotations

import os
import subprocess
import sys

from environment import PYTHON, prepare

if __name__ == "__main__":
    try:
        prepare()
        command = [str(PYTHON), "-m", "pusoy", "serve", *sys.argv[1:]]
        if os.name == "nt":  # there, exec would return to the prompt with the server still running
            sys.exit(subprocess.run(command).returncode)
        os.execv(PYTHON, command)
    except KeyboardInterrupt:
        sys.exit(130)
