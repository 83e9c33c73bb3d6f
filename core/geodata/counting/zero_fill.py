"""Zeros that fill the space round a map, where its file declares no nodata."""

from __future__ import annotations

from contextlib import closing

import numpy as np

from ...messages import Problem
from ..grid import Window
from ..raster import Raster
from ..source import OpenFiles

# Reading the whole border would decode a striped file once more.
_PROBES_A_SIDE = 9
_BORDER_SHARE_OF_A_BACKGROUND = 0.75


def zero_fill(raster: Raster, zero_share: float, parameter: str = "IGNORE") -> list[Problem]:
    """`zero_share` is the part of the counted pixels that are 0. `parameter` would leave them out."""
    if not zero_share or raster.nodata is not None or raster.source.mask is not None or raster.has_mask_band:
        return []
    zeros = _border_zeros(raster)
    in_corners = zeros[:, [0, -1]].all() and zeros.mean() > 2 * zero_share
    if not (in_corners or zeros.mean() >= _BORDER_SHARE_OF_A_BACKGROUND or zeros.all(axis=1).sum() >= 2):
        return []
    warning = Problem(
        "zero_border",
        "The value 0 looks like fill: it lies round the edge of '{name}', which declares no nodata. It is "
        "counted as a class, with {share:.3g}% of the pixels. If it is background, set {parameter} to 0.",
        name=raster.source.name,
        share=100 * zero_share,
        parameter=parameter,
    )
    return [warning]


def _border_zeros(raster: Raster) -> np.ndarray:
    """A row for each side, from corner to corner."""
    columns, rows = (
        np.linspace(0, length - 1, _PROBES_A_SIDE).round().astype(int).tolist()
        for length in (raster.grid.width, raster.grid.height)
    )
    sides = [[Window(column, rows[end], 1, 1) for column in columns] for end in (0, -1)]
    sides += [[Window(columns[end], row, 1, 1) for row in rows] for end in (0, -1)]
    with closing(OpenFiles()) as files:
        return np.array(
            [[raster.read(pixel, files, sparse=True)[0].item() == 0 for pixel in side] for side in sides]
        )
