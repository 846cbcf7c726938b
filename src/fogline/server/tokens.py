"""Room codes and tokens. A token begins with its room's code, and only its hash is stored."""

import hashlib
import hmac
import secrets
import unicodedata

from fogline.core import Refusal

# There are no vowels, so no code spells a word, and no two characters look alike.
_ALPHABET = "CDFGHJKMNPRTVWXZ34679"
CODE_LENGTH = 6


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def clean_code(typed: str) -> str:
    """Normalize a typed code, including the full-width letters of Japanese and Chinese
    keyboards."""
    plain = unicodedata.normalize("NFKC", typed[:40]).upper()
    return "".join(char for char in plain if char.isascii() and char.isalnum())


def new_token(code: str) -> str:
    return f"{code}.{secrets.token_urlsafe(24)}"


def derived_token(code: str, secret: str, subject: str) -> str:
    """Derive a token from a secret. It can be derived again, so it need not be stored."""
    digest = hmac.digest(secret.encode(), subject.encode(), "sha256")
    return f"{code}.{digest.hex()[:32]}"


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
