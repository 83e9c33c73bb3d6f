"""Reports are passed on and published, so e-mail addresses stay out of them."""

from __future__ import annotations

import re

_ADDRESS = re.compile(r"(?<![\w.%+-])[\w.%+-]+@[\w-]+(?:\.[\w-]+)+")


def has_address(text: str) -> bool:
    return _ADDRESS.search(text) is not None


def without_addresses(text: str) -> str:
    return _ADDRESS.sub("[e-mail]", text)
