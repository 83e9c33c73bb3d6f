"""The plugin's own icon and version."""

from __future__ import annotations

import configparser
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[2]
ICON = str(ROOT / "resources" / "icon.svg")
# Addresses such as mapassay:design.md, which the plugin opens in the manual's window.
MANUAL_SCHEME = "mapassay"


@cache
def plugin_version() -> str:
    metadata = configparser.ConfigParser()
    metadata.read(ROOT / "metadata.txt", encoding="utf-8")
    return metadata["general"]["version"]
