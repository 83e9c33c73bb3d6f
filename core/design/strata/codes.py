"""The value that each stratum has in the raster, its type and its nodata."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from itertools import count, islice

import numpy as np

from ...geodata.raster_writer import code_type
from ...geodata.recoding import Recoding


def strata_codes(keys: Sequence[int], own: Mapping[int, int], reserved: Collection[int]) -> Recoding:
    """Keys in `own` keep that code. The others get new ones, none of which is among the `reserved`."""
    needed = len(keys) - len(own)
    taken = {*own.values(), *reserved}
    above = max(max(taken, default=0), 0) + 1
    # Codes above the map's are the easiest to read, but not worth a wider type.
    options = []
    for start in (above, 1):
        new = islice((code for code in count(start) if code not in taken), needed)
        codes = [own[key] if key in own else next(new) for key in keys]
        nodata = _nodata(set(codes))
        kind = code_type(min(nodata, *codes), max(nodata, *codes))
        if kind is not None:
            options.append(Recoding(np.array(keys, np.int64), np.array(codes, kind), nodata))
    if not options:
        return strata_codes(keys, {}, ())
    return min(options, key=lambda option: option.new.itemsize)


def _nodata(codes: Collection[int]) -> int:
    """0 if it is free, or else the highest free byte, or else the lowest free number above."""
    return next(code for code in (0, *range(255, 0, -1), *range(256, len(codes) + 1)) if code not in codes)
