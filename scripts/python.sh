#!/bin/sh
# Runs its arguments under the first Python on the PATH that is new enough.
for python in python3 python3.14 python3.13 python3.12 python3.11 python; do
  if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    exec "$python" "$@"
  fi
done
echo "Pusoy needs Python 3.11 or newer, from https://www.python.org/downloads/" >&2
exit 1
