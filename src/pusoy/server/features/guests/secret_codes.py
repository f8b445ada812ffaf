"""Short codes and recovery keys, in Crockford's alphabet: no two of its characters look alike."""

from __future__ import annotations

import hashlib
import re
import secrets
import unicodedata

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")


def new_code() -> str:
    """45 bits."""
    return _random(groups=3, length=3)


def new_key() -> str:
    """120 bits."""
    return _random(groups=6, length=4)


def hashed(typed: str) -> str:
    """The same for any letter case, spacing and dashes, and for a whole link.

    >>> hashed("K7M-20X-91D") == hashed(" k7m 2ox–9ld ") == hashed("http://a/devices#K7M20X91D")
    True
    """
    plain = unicodedata.normalize("NFKC", typed).rpartition("#")[2].upper()
    return hashlib.sha256(re.sub(r"[\W_]", "", plain).translate(_LOOK_ALIKES).encode()).hexdigest()


def _random(groups: int, length: int) -> str:
    return "-".join(
        "".join(secrets.choice(_ALPHABET) for _ in range(length)) for _ in range(groups)
    )
