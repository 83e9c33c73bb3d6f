"""Files on a server."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager

from .bindings import gdal

_WEB_ADDRESS = re.compile("https?://", re.IGNORECASE)
_ON_A_SERVER = re.compile(r"https?://|/vsi(curl|s3|gs|az|adls|oss|swift)[/?]", re.IGNORECASE)
_RETRIES = {"GDAL_HTTP_MAX_RETRY": "3", "GDAL_HTTP_RETRY_DELAY": "1"}


def is_remote(path: object) -> bool:
    return isinstance(path, str) and _ON_A_SERVER.match(path) is not None


def addresses(path: str) -> list[str]:
    """To try in turn. GDAL downloads a bare web address whole each time, which only some servers need."""
    return [f"/vsicurl/{path}", path] if _WEB_ADDRESS.match(path) else [path]


@contextmanager
def retrying() -> Iterator[None]:
    """GDAL asks a failing server again, in this thread. The user's own settings come first."""
    unset = [name for name in _RETRIES if gdal.GetConfigOption(name) is None]
    for name in unset:
        gdal.SetThreadLocalConfigOption(name, _RETRIES[name])
    try:
        yield
    finally:
        for name in unset:
            gdal.SetThreadLocalConfigOption(name, None)
