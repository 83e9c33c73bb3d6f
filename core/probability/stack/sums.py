"""What the sums of the bands say of their scale, or of why they are no probabilities."""

from __future__ import annotations

import math
from contextlib import closing
from dataclasses import replace
from functools import partial

import numpy as np

from ...errors import InputError
from ...geodata.grid import Window
from ...geodata.probability import SCALES
from ...geodata.scan import scan
from ...geodata.source import OpenFiles
from ...progress import Progress
from .bands import BandReader

# Resampled edges and seams give a few odd sums in a sound raster.
MOST_ODD_SHARE = 0.1
_SUM_TOLERANCE = 0.02
_CELLS_SAMPLED = 4
_PIXELS_PER_CELL = 1000
_GOLDEN_TURN = 0.618034


def rounding_loss(certain: float, bands: int) -> float:
    """How far rounding or truncating each band to a whole number commonly moves the sum."""
    return min(0.6 * bands, certain / 4) if certain > 1 else 0


def odd_sums(sums: np.ndarray, certain: float, bands: int) -> np.ndarray:
    slack = _SUM_TOLERANCE * certain + rounding_loss(certain, bands)
    low, high = certain - slack, certain + slack
    if sums.dtype.kind != "f":
        low, high = math.ceil(low), math.floor(high)
    return (sums < low) | (sums > high)


def sample_pixels(reader: BandReader, progress: Progress) -> np.ndarray:
    """Bands by pixels, after the scale tag. Cells are read all over the grid until a few had data."""
    cells = reader.cells.touching(reader.raster.grid.whole)
    spread = [cells[index] for index in np.argsort((0.5 + np.arange(len(cells)) * _GOLDEN_TURN) % 1)]
    varied, uniform = [], [np.zeros((len(reader.bands), 0))]
    # More threads would read ahead for nothing.
    with closing(
        scan(
            partial(_sample_cell, reader),
            spread,
            replace(progress, threads=reader.threads(min(progress.threads, 2))),
        )
    ) as found:
        for pixels in found:
            # The same value in every band is most often a fill value, so it speaks only if nothing else does.
            differ = (pixels != pixels[0]).any(axis=0)
            if differ.any():
                varied.append(pixels[:, differ])
            elif pixels.size and len(uniform) <= _CELLS_SAMPLED:
                uniform.append(pixels)
            if len(varied) == _CELLS_SAMPLED:
                break
    return np.concatenate(varied or uniform, axis=1).astype(float) * (reader.factor or 1)


def _sample_cell(reader: BandReader, cell: Window, files: OpenFiles) -> np.ndarray:
    """Evenly spaced pixels with data: in every band, if there are such."""
    inside = reader.raster.footprint is None or reader.raster.footprint.inside(cell)
    if inside is False:
        return np.zeros((len(reader.bands), 0))
    values, missing = reader.read(cell, files)
    used = values.any(axis=0) & inside
    complete = used if missing is None else used & ~missing.any(axis=0)
    places = np.flatnonzero(complete if complete.any() else used)
    picked = places[np.linspace(0, len(places) - 1, min(_PIXELS_PER_CELL, len(places))).astype(int)]
    return values.reshape(len(values), -1)[:, picked].astype(float)


def fitting_top(sample: np.ndarray, factor: float = 1) -> int | None:
    """The scale to which nearly all the sums fit."""
    if not sample.size:
        return None
    sums = sample.sum(axis=0) / factor
    for top in SCALES:
        if odd_sums(sums, top / factor, len(sample)).mean() <= MOST_ODD_SHARE:
            return top
    return None


def why_no_scale(sample: np.ndarray, numbers: list[int], name: str) -> InputError:
    """`numbers` are those of the sample's bands, as the user counts them."""
    for index in np.flatnonzero((sample == np.rint(sample)).all(axis=1))[::-1]:
        if len(sample) > 2 and fitting_top(np.delete(sample, index, axis=0)):
            return InputError(
                "label_band",
                "Band {band} of '{name}' looks like a label band: it holds whole numbers, and the other "
                "bands add up to 100% without it. Leave it out of BANDS or LAYERS.",
                band=numbers[index],
                name=name,
            )
    if (sample < 0).any(axis=0).mean() > MOST_ODD_SHARE:
        return InputError(
            "logits",
            "The values of '{name}' run from {low:.4g} to {high:.4g}, so they look like logits or scores "
            "and not probabilities. Apply softmax before exporting. If the lowest is a fill value, declare "
            "it as nodata.",
            name=name,
            low=float(sample.min()),
            high=float(sample.max()),
        )
    low, high = np.quantile(sample.sum(axis=0), [0.05, 0.95]).tolist()
    return InputError(
        "sums_fit_no_scale",
        "The bands of '{name}' mostly add up to between {low:.5g} and {high:.5g}, and not to 1, 100, 255 or "
        "10000. They may be logits or votes, include a label band, or lack a class. If they are "
        "probabilities on another scale, or need not add up, set SCALE to the value for 100% probability.",
        name=name,
        low=low,
        high=high,
    )
