"""Cutting every unit's chips out of the imagery, a few neighbouring units at a time."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import NamedTuple

import numpy as np

from ....errors import InputError
from ....geodata.crs import metres_per_unit, spatial_reference, transform
from ....geodata.date_line import wrapped
from ....geodata.gdal_calls import GdalError, required
from ....geodata.grid import Grid, Window
from ....geodata.lookup import Points
from ....geodata.raster import Raster
from ....geodata.scan import scan
from ....geodata.source import OpenFiles
from ....limits import MAX_CHIP_VALUES, MAX_CHIP_VALUES_A_UNIT, MAX_SERIES_ROWS
from ....progress import Progress
from ..pixel import Pixel
from .catalogue import Catalogue
from .stored import ChipLayout, packed

_VALUES_AT_ONCE = 4_000_000
_MOST_UNITS_AT_ONCE = 200
_BLOCKS_DOWN = 4  # units in a compact patch reach into fewer blocks of other patches than those in a row
_CACHED_BYTES = 12 << 20  # of decoded blocks, for each thread
_CORNERS = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
_CLOUDS = -1  # in the place of a band


class Cut(NamedTuple):
    """What is stored of one unit."""

    unit: int
    chips: bytes | None  # None if they would show nothing
    outline: list[list[float]]
    series: np.ndarray  # dates x bands
    cloudy: np.ndarray


class _File(NamedTuple):
    rasters: list[Raster]
    places: list[tuple[int, int]]  # the date and band of each


class _Reading(NamedTuple):
    """What one chip takes from a grid."""

    window: Window
    cells: np.ndarray  # for each pixel of the chip, its place in the flattened window
    on_grid: np.ndarray


@dataclass(frozen=True)
class Cutting:
    """Chips have the pixels of the finest image. Other grids give their nearest pixel, so no value is new."""

    layout: ChipLayout
    files: dict[Grid, list[_File]]
    finest: Raster
    centres: np.ndarray  # each unit's column and row on the finest grid, also beyond its edges
    outlines: np.ndarray

    @classmethod
    def of(cls, catalogue: Catalogue, points: Points, pixel: Pixel | None) -> Cutting:
        layout = catalogue.layout
        _refuse_too_much(layout, len(points.x))
        grids = {raster.grid: raster for raster in catalogue.images.values()}
        if not any((points.cells(grid)[0] >= 0).any() for grid in grids):
            raise misses_units()
        finest = min(grids.values(), key=lambda raster: _pixel_metres(raster.grid))
        centres = _on_grid(points.x[:, None], points.y[:, None], points.crs, finest.grid)[:, 0]
        corners = np.floor(centres)[:, None] + _CORNERS
        if pixel is not None:
            corners = _on_grid(*_corners(points, pixel), points.crs, finest.grid)
        outlines = corners - np.floor(centres)[:, None] + layout.pixels // 2
        return cls(layout, _files(catalogue), finest, centres, outlines)

    def cuts(self, progress: Progress) -> Generator[Cut, None, None]:
        """Units that share a block of the file come together, so that it is decoded once."""
        across, down = np.floor(self.centres / self.finest.block).T
        order = np.lexsort((down, across, np.floor(down / _BLOCKS_DOWN)))
        size = min(max(_VALUES_AT_ONCE // math.prod(self.layout.shape), 1), _MOST_UNITS_AT_ONCE)
        tasks = [order[start : start + size] for start in range(0, len(order), size)]
        with closing(scan(partial(Cutting._cut, self), tasks, progress)) as results:
            for cuts in results:
                yield from cuts

    def _cut(self, units: np.ndarray, worker: OpenFiles) -> list[Cut]:
        dates, bands, side, _ = self.layout.shape
        stored = np.zeros((len(units), dates, bands, side * side), self.layout.dtype)
        valid, clouds = np.zeros(stored.shape, bool), np.zeros((len(units), dates, side * side), bool)
        for grid, files in self.files.items():
            readings = list(self._readings(units, grid))
            for file in files if any(readings) else ():
                values, shown = _read(file.rasters, readings, side * side, worker)
                for raster, (date, band), own in zip(file.rasters, file.places, values):
                    known = raster.is_valid(own.astype(raster.dtype, copy=False), shown)
                    if band == _CLOUDS:
                        clouds[:, date] = known & (own != 0)
                    else:
                        stored[:, date, band], valid[:, date, band] = own, known
        centre = side // 2 * (side + 1)
        series, cloudy = (
            self.layout.scaled(stored[..., centre], valid[..., centre]),
            clouds[..., centre].copy(),
        )
        return [
            Cut(
                unit,
                packed(stored[index], valid[index], clouds[index]) if valid[index].any() else None,
                self.outlines[unit].round(3).tolist(),
                series[index],
                cloudy[index],
            )
            for index, unit in enumerate(units.tolist())
        ]

    def _readings(self, units: np.ndarray, grid: Grid) -> Iterator[_Reading | None]:
        """Steps start at the unit itself, so a chip's middle is the value under the unit on every grid."""
        side, finest = self.layout.pixels, self.finest.grid
        probes = self.centres[units, None] + np.array([(0, 0), (1, 0), (0, 1)])
        if grid != finest:
            probes = _on_grid(*finest.to_world(probes[..., 0], probes[..., 1]), finest.crs, grid)
        down, across = np.indices((side, side)).reshape(2, -1) - side // 2
        for centre, right, below in probes:
            # Rounded, so that a unit on the edge of a pixel takes no row or column twice.
            steps = np.outer((right - centre).round(6), across) + np.outer((below - centre).round(6), down)
            columns, rows = np.floor(centre.round(6)[:, None] + steps)
            inside = (columns >= 0) & (columns < grid.width) & (rows >= 0) & (rows < grid.height)
            if inside.any():
                window = Window.holding(columns[inside], rows[inside])
                cells = np.where(inside, (rows - window.row) * window.width + columns - window.column, 0)
                yield _Reading(window, cells.astype(np.intp), inside)
            else:
                yield None


def misses_units() -> InputError:
    return InputError(
        "imagery_misses_units",
        "IMAGERY has no value at any unit. Check that it covers the sample, and the CRS of both.",
    )


def _read(
    rasters: Sequence[Raster], readings: Sequence[_Reading | None], pixels: int, worker: OpenFiles
) -> tuple[np.ndarray, np.ndarray]:
    """Bands x units x pixels, and where the file shows them. It is closed again, as there may be hundreds."""
    first, numbers = rasters[0], [raster.source.band for raster in rasters]
    dataset, (width, height) = first.source.open(), first.block
    dtype = np.result_type(*{raster.dtype for raster in rasters})
    values, shown = (
        np.zeros((len(rasters), len(readings), pixels), dtype),
        np.zeros((len(readings), pixels), bool),
    )
    mask = dataset.GetRasterBand(numbers[0]).GetMaskBand() if first.has_mask_band else None
    most_blocks = max(_CACHED_BYTES // (width * height * dataset.RasterCount * dtype.itemsize), 1)
    cached: set[tuple[int, int]] = set()
    for index, reading in enumerate(readings):
        if reading is None:
            continue
        worker.check()
        window = reading.window
        blocks = set(
            product(_spanned(window.column, window.width, width), _spanned(window.row, window.height, height))
        )
        if blocks - cached and len(cached) >= most_blocks:
            dataset.FlushCache()
            cached.clear()
        cached |= blocks
        chip = np.empty((len(rasters), window.height, window.width), dtype)
        try:
            required(
                dataset.ReadAsArray, *window, buf_obj=chip if len(chip) > 1 else chip[0], band_list=numbers
            )
            seen = True if mask is None else required(mask.ReadAsArray, *window).take(reading.cells) > 0
        except GdalError as error:
            raise first.unreadable(window, error) from error
        values[:, index], shown[index] = (
            chip.reshape(len(chip), -1).take(reading.cells, 1),
            reading.on_grid & seen,
        )
    return values, shown


def _spanned(start: int, length: int, block: int) -> range:
    return range(start // block, (start + length - 1) // block + 1)


def _files(catalogue: Catalogue) -> dict[Grid, list[_File]]:
    masks = {(date, _CLOUDS): mask for date, mask in catalogue.masks.items()}
    by_path: dict[tuple[Grid, str], _File] = defaultdict(lambda: _File([], []))
    for place, raster in {**catalogue.images, **masks}.items():
        file = by_path[raster.grid, raster.source.path]
        file.rasters.append(raster)
        file.places.append(place)
    by_grid = defaultdict(list)
    for (grid, _), file in by_path.items():
        by_grid[grid].append(file)
    return dict(by_grid)


def _on_grid(x: np.ndarray, y: np.ndarray, crs: str, grid: Grid) -> np.ndarray:
    """Units x places x (column, row). A unit's places stay on one side of the date line."""
    (x, y), (west, _, east, _) = transform(x, y, crs, grid.crs), grid.bounds
    first = wrapped(x[:, :1], west, east, grid.crs)
    return np.stack(grid.to_pixel(first + wrapped(x - x[:, :1], 0, 0, grid.crs), y), axis=-1)


def _corners(points: Points, pixel: Pixel) -> tuple[np.ndarray, np.ndarray]:
    grid = Grid(1, 1, pixel.transform, points.crs)
    cell = np.stack(grid.to_pixel(points.x, points.y), axis=-1)
    corners = (np.floor(cell) if pixel.on_grid else cell - 0.5)[:, None] + _CORNERS
    return grid.to_world(corners[..., 0], corners[..., 1])


def _pixel_metres(grid: Grid) -> float:
    return math.sqrt(grid.cell_area) * (metres_per_unit(spatial_reference(grid.crs)) if grid.crs else 1)


def _refuse_too_much(layout: ChipLayout, units: int) -> None:
    dates, bands, side, _ = layout.shape
    values = math.prod(layout.shape)
    if (
        values > MAX_CHIP_VALUES_A_UNIT
        or units * values > MAX_CHIP_VALUES
        or units * dates * bands > MAX_SERIES_ROWS
    ):
        raise InputError(
            "too_much_imagery",
            "The chips are too large for a form (units: {units:,}; dates: {dates:,}; bands: {bands}; pixels "
            "per side: {side}). Lower CHIP_PIXELS, or give fewer dates or bands.",
            units=units,
            dates=dates,
            bands=bands,
            side=side,
        )
