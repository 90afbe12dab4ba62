"""Builds output file names that stay within the file system's length limit."""

import hashlib
import os

MAX_NAME_BYTES = 255


def fit_stem(stem: str, suffix: str) -> str:
    """Return `stem`, truncated and ending in its digest if `stem + suffix` would be too long.

    Example:
        >>> fit_stem("flight", ".partial.txt")
        'flight'
        >>> len(fit_stem("n" * 245, ".partial.txt") + ".partial.txt")
        255
    """
    encoded, max_size = os.fsencode(stem), MAX_NAME_BYTES - len(os.fsencode(suffix))
    if len(encoded) <= max_size:
        return stem
    digest = f"_{hashlib.sha256(encoded).hexdigest()[:8]}"
    return encoded[: max_size - len(digest)].decode(errors="ignore") + digest
