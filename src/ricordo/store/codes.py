"""Ids, tokens and codes. A secret is stored only as its digest."""

import re
import secrets
from hashlib import sha256

# Without 0 O, 1 I L, 2 Z, 5 S, 8 B, 6 and V, which are taken for each other or for G and U.
INVITE_LETTERS = "ACDEFGHJKMNPQRTUWXY3479"
INVITE_LENGTH = 6
CLASS_CODE_LENGTH = 8  # it lasts, so a guesser has longer
CODE_SECONDS = 24 * 60 * 60  # the life of a seat's link and of a recovery code

_ID = re.compile(r"[0-9a-f]{16}")
_SECRET = re.compile(r"[\w-]{32}", re.ASCII)
_CODE = re.compile(f"[{INVITE_LETTERS}]*")


def new_id() -> str:
    return secrets.token_hex(8)


def is_id(text: str) -> bool:
    return bool(_ID.fullmatch(text))


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def is_secret(text: str) -> bool:
    return bool(_SECRET.fullmatch(text))


def digest(secret: str) -> str:
    """A secret is 192 random bits, so a plain hash is enough."""
    return sha256(secret.encode(errors="replace")).hexdigest()


def new_invite(length: int = INVITE_LENGTH) -> str:
    return "".join(secrets.choice(INVITE_LETTERS) for _ in range(length))


def read_invite(typed: str, length: int = INVITE_LENGTH) -> str | None:
    """The invite as it is stored, whatever its case, spaces and hyphens."""
    invite = re.sub(r"[\s-]", "", typed).upper()
    return invite if len(invite) == length and _CODE.fullmatch(invite) else None
