"""Room codes and tokens. A token begins with its room's code, and only its hash is stored."""

import hashlib
import secrets

from fogline.core import Refusal

# No vowels, so that no code spells a word, and no two characters that look alike.
_ALPHABET = "CDFGHJKMNPRTVWXZ34679"
CODE_LENGTH = 6


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def clean_code(typed: str) -> str:
    return "".join(char for char in typed[:40].upper() if char.isascii() and char.isalnum())


def new_token(code: str) -> str:
    return f"{code}.{secrets.token_urlsafe(24)}"


def code_of(token: str) -> str:
    return clean_code(token.partition(".")[0])


def token_hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def bearer(authorization: str | None) -> str | None:
    scheme, _, token = (authorization or "").partition(" ")
    return token.strip() or None if scheme.lower() == "bearer" else None


def bad_token() -> Refusal:
    return Refusal(
        "invalid_token",
        "This browser or program holds no seat here. Join the room first.",
        "Send the token that joining gives as 'Authorization: Bearer TOKEN'.",
    )
