"""A small picture of classes, held in the page itself as a palette PNG."""

from __future__ import annotations

import math
import struct
import zlib
from base64 import b64encode
from collections.abc import Sequence

import numpy as np

from ..markup import Element, Text, safe_color

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_PALETTE_TYPE = 3


def thumbnail(
    classes: np.ndarray, colors: Sequence[str], description: Text = "", width: int = 320
) -> Element:
    """`classes` holds positions in `colors`, of which there are at most 256. Thin a large array first.

    The picture keeps its shape, and its longer side takes at most `width` pixels of the page.
    """
    rows, columns = classes.shape
    shown = max(round(width * columns / max(rows, columns)), 1)
    return Element(
        "img",
        src="data:image/png;base64," + b64encode(_png(classes, colors)).decode("ascii"),
        alt=description,
        width=shown,
        style="max-width:100%;image-rendering:pixelated;outline:1px solid var(--rule)",
    )


def _png(classes: np.ndarray, colors: Sequence[str]) -> bytes:
    rows, columns = classes.shape
    bits = 4 if len(colors) <= 16 else 8
    # Each row starts with a byte for the number of its filter, and 0 is none.
    lines = np.zeros((rows, 1 + math.ceil(columns * bits / 8)), np.uint8)
    lines[:, 1:] = classes[:, :: 8 // bits]
    if bits == 4:
        # Two pixels share a byte, the first in its upper half.
        lines *= 16
        lines[:, 1 : 1 + columns // 2] += classes[:, 1::2].astype(np.uint8)
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", columns, rows, bits, _PALETTE_TYPE, 0, 0, 0),
        b"PLTE": b"".join(bytes.fromhex(safe_color(color)[1:]) for color in colors),
        b"IDAT": zlib.compress(lines.tobytes(), 1),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
        for name, data in chunks.items()
    )
