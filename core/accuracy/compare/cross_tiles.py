"""How to cut two sides into tiles, so that few blocks are decoded twice and few copies are made."""

from __future__ import annotations

import math
from dataclasses import replace

from ...geodata.raster import Raster
from ...geodata.raster_writer import BLOCK
from ...geodata.tiles import Tiling
from .sides import RasterSide, Side

_WIDE_TILE = (4096, 512)  # in bytes and rows
_BYTES_OF_WHOLE_STRIPS = 3 << 20
# By the bytes of a pixel. Such tiles need few copies, so they can be larger, which sorts faster.
_PIXELS_IN_BLOCK_ORDER = {1: 6 << 20, 2: 2 << 20, 4: 3 << 19, 8: 1 << 19}


def tiles_for(on: Raster, mapped: RasterSide, reference: Side, writing: bool) -> Tiling:
    """Wide tiles share out the cost of a window, and cut through fewer of the other raster's blocks."""
    tiling, other = Tiling.of(on), mapped.aligned
    pixel_bytes = max(mapped.pixel_bytes, reference.pixel_bytes)
    widest = max(on.block[0], other.raster.block[0])
    if not other.resampled and widest > tiling.width:
        # Each tile that cuts through a strip decodes all of it, and GDAL holds all of it meanwhile.
        rows = math.lcm(on.block[1], other.raster.block[1], BLOCK if writing else 1)
        if times := _BYTES_OF_WHOLE_STRIPS // (max(widest, on.grid.width) * rows * pixel_bytes):
            return replace(tiling, width=on.grid.width, height=rows * times)
    width, height = _WIDE_TILE
    if other.reprojected or tiling.width >= min(width, on.grid.width):
        return tiling
    corners = (tiling.width, tiling.height), other.offset or (0, 0)
    cuts_blocks = any(edge % side for corner in corners for edge, side in zip(corner, other.raster.block))
    if other.resampled or cuts_blocks:
        return replace(tiling, width=width, height=height)
    return tiling.widened(width * height // pixel_bytes)


def ordered_by_block(tiling: Tiling, mapped: RasterSide, reference: Side) -> tuple[Tiling, RasterSide, Side]:
    """Left as they are, unless each tile is made of the same blocks in both files."""
    if not isinstance(reference, RasterSide):
        return tiling, mapped, reference
    first, second = mapped.aligned.raster, reference.aligned.raster
    width, height = first.block
    alike = mapped.aligned.coincides and first.block == second.block
    whole = tiling.height % height == 0 and (tiling.width % width == 0 or tiling.width >= tiling.grid.width)
    if not (alike and whole and first.suits_block_order and second.suits_block_order):
        return tiling, mapped, reference
    wider = tiling.widened(_PIXELS_IN_BLOCK_ORDER[max(first.pixel_bytes, second.pixel_bytes)])
    return wider, replace(mapped, in_block_order=True), replace(reference, in_block_order=True)
