"""Telling a colour picture from three maps in one file. GDAL calls any three Byte bands red, green, blue."""

from __future__ import annotations

from collections.abc import Callable, Iterable

import numpy as np

# With every channel below this a colour is all but black, and nobody draws classes in such colours.
_DARKEST_COLOUR = 32
# Pictures share these between their greys and their pure colours, so they are no sign of class codes.
_BLACK_AND_WHITE = (0, 255)
_VARIED_PARTS_SEEN = 8


def shows_colours(parts: Iterable[np.ndarray], is_nodata: Callable[[np.ndarray], np.ndarray]) -> bool:
    """Each part has a row a band and a column a pixel. Only as many are taken as are needed.

    Equal bands lose nothing when one is read. Where they differ, yearly maps have small codes, or change
    between codes that stay the same elsewhere. What does neither is a picture, or cannot be told from one.
    """
    seen, varied = np.zeros(0, np.uint32), 0
    for red, green, blue in parts:
        packed = red.astype(np.uint32) << 16 | green.astype(np.uint32) << 8 | blue
        # One pixel of each run leaves far less to sort.
        found = np.union1d(packed[:1], packed[1:][packed[1:] != packed[:-1]])
        seen, varied = np.union1d(seen, found), varied + (len(found) > 1)
        if varied == _VARIED_PARTS_SEEN:
            break
    channels = np.stack([seen >> 16, seen >> 8 & 255, seen & 255])
    same = (channels == channels[0]).all(axis=0)
    lasting, changing = np.setdiff1d(channels[0, same], _BLACK_AND_WHITE), channels[:, ~same]
    # A year may have a gap, but the nodata of a picture is also a channel of its pure colours.
    gap = is_nodata(changing) & ~np.isin(changing, _BLACK_AND_WHITE).all(axis=0)
    small, known = (changing < _DARKEST_COLOUR) | gap, np.isin(changing, lasting) | gap
    like_codes = small.all(axis=0) | known.all(axis=0)
    return len(like_codes) > 0 and bool(like_codes.mean() <= 0.5)
