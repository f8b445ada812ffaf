"""Room codes that are easy to say, and the tokens that tell guests apart."""

from __future__ import annotations

import hashlib
import re
import secrets
import unicodedata

from pusoy.errors import PusoyError

_SYLLABLES = [consonant + vowel for consonant in "BDGKLMNPRSTY" for vowel in "AEIOU"]
_CODE = re.compile("[A-Z]{8}")
_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")
_REPLAY_ID = re.compile(r"[A-Za-z0-9_-]{22}")
# Random syllables sooner or later spell something that nobody wants to read out to their lola.
_RUDE = re.compile(
    "PUT[AO]|GAG[AO]|BOB[AO]|TIT[IE]|P[UE]K[IE]|KIKI|PEPE|DEDE|SUSO|BURAT|BAYAG|LIBOG|ULOL|TAMOD"
    "|BILAT|YAWA|RAPE|NIG|NEG|PENIS|ANAL|ANUS|SEMEN|PEDO|DIKE|KIKE|DAGO|PAKI|PAKYU"
)


def new_code() -> str:
    """Four syllables: about 12 million codes."""
    while _RUDE.search(code := "".join(secrets.choice(_SYLLABLES) for _ in range(4))):
        pass
    return code


def read_code(typed: str) -> str | None:
    """A code in any letter case and spacing, or None if it cannot be one."""
    code = re.sub(r"[\s-]", "", unicodedata.normalize("NFKC", typed[:64])).upper()
    return code if _CODE.fullmatch(code) else None


def new_token() -> str:
    return secrets.token_urlsafe(32)


def new_replay_id() -> str:
    return secrets.token_urlsafe(16)


def is_replay_id(text: str) -> bool:
    return _REPLAY_ID.fullmatch(text) is not None


def guest_of(token: str) -> str:
    """The name under which a token's holder is stored. The token itself never is."""
    if not _TOKEN.fullmatch(token):
        raise PusoyError("bad_token")
    return hashlib.sha256(token.encode()).hexdigest()
