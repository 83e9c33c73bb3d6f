"""A probability sample of a map's pixels."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from itertools import count

import numpy as np

from ...errors import DesignError
from ...geodata.counting.census import Census, take_census
from ...geodata.counting.map_classes import areas_of, strata_of
from ...geodata.crs import is_geographic
from ...geodata.lookup import Points
from ...geodata.raster import Raster
from ...geodata.source import RasterSource
from ...geodata.strata_origin import read_origin
from ...geodata.vectors.shapes import Shapes
from ...legend import Legend
from ...messages import Problem, first_few
from ...progress import SILENT, Progress
from ...sample.fields import SPREAD, Uncovered
from ...sample.history import pixel_side
from ...sample.summary import SIMPLE, STRATIFIED, Aim
from ...strata import Strata
from ...survey.randomness import Stream
from ...tables.table import Table
from .away_from_training import census_away_from
from .curve import curve_positions
from .earlier_sample import design_to_extend, read_earlier
from .lattice import draw_systematic
from .random_pixels import NO_UNITS, Drawn, draw_simple, draw_stratified
from .result import Sample
from .sizes import SizeRequest, stratum_sizes, total_size
from .spread import draw_spread


@dataclass(frozen=True)
class DrawRequest:
    seed: int
    design: str = STRATIFIED  # an earlier sample's own design rules over it
    sizes: SizeRequest = SizeRequest()  # noqa: RUF009 - it is frozen
    earlier: tuple[Table, Points | None] | None = None
    training: Shapes | None = None
    training_distance: float = 0
    aim: Aim = field(default_factory=Aim)  # the plan's


def draw_sample(
    source: RasterSource, request: DrawRequest, legend: Legend | None = None, progress: Progress = SILENT
) -> Sample:
    """The strata are the map's values. A legend only names them: its groups merge classes, not strata."""
    raster, counting = Raster.open(source), progress.part(0, 0.5)
    design = design_to_extend(request.earlier[0]) if request.earlier else request.design
    spread = design == SPREAD
    if request.training is None:
        census, uncovered = take_census(raster, counting, keep_pieces=True, in_squares=spread), None
    else:
        census, uncovered = census_away_from(
            raster, request.training, request.training_distance, counting, spread
        )
    strata = strata_of(census, legend)
    areas = areas_of(census, strata, strata.legend.completed(strata.keys))
    warnings = [*areas.warnings, *_uncovered_warnings(uncovered, strata)]
    earlier = read_earlier(*request.earlier, census, progress.part(0.5, 0.6)) if request.earlier else None
    if request.design == SPREAD and not spread:
        warnings.append(
            Problem(
                "not_spread",
                "The earlier sample is not a spread one, so the new units follow its design and are not "
                "spread either.",
            )
        )
    ids, seeds = (earlier.ids, earlier.seeds) if earlier else np.zeros((2, 0), np.int64)
    # The variance of a spread sample tells its draws apart by their seeds.
    seed = next(seed for seed in count(request.seed) if not (spread and seed in seeds))
    request = replace(request, design=design, seed=seed)
    old = earlier.drawn if earlier else NO_UNITS
    new, area_per_unit = _draw(census, strata, request, old, warnings, progress.part(0.6, 1))

    order = Stream(request.seed, "order").permutation(len(new.row))
    drawn = Drawn(*(np.concatenate([before, after[order]]) for before, after in zip(old, new)))
    grid, origin = census.raster.grid, read_origin(source)
    x, y = grid.to_world(drawn.column + 0.5, drawn.row + 0.5)
    return Sample(
        design=request.design,
        seed=request.seed,
        strata=areas,
        crs=grid.crs,
        in_degrees=is_geographic(grid.crs),
        x=x,
        y=y,
        stratum=drawn.stratum,
        inclusion=_inclusion(census, drawn, request.design, area_per_unit),
        ids=np.concatenate([ids, ids.max(initial=0) + 1 + np.arange(len(order))]),
        seeds=np.concatenate([seeds, np.full(len(order), request.seed)]),
        earlier=len(ids),
        curve_position=curve_positions(grid, drawn.row, drawn.column) if spread else None,
        map_classes={key: (code, origin.legend.name(code)) for key, code in origin.map_class.items()}
        if origin
        else {},
        rules=origin.rules if origin else "",
        pixel_m=pixel_side(census),
        aim=request.aim,
        uncovered=uncovered,
        warnings=tuple(warnings),
    )


def _uncovered_warnings(uncovered: Uncovered | None, strata: Strata) -> list[Problem]:
    if uncovered is None:
        return []
    gone = [strata.legend.name(key) for key in uncovered.pixels if key not in strata.keys]
    vanished = Problem(
        "classes_near_training",
        "These classes lie wholly near training data, so they cannot be assessed: {names}.",
        names=first_few(gone),
    )
    return [uncovered.sentence, *([vanished] if gone else [])]


def _draw(
    census: Census,
    strata: Strata,
    request: DrawRequest,
    old: Drawn,
    warnings: list[Problem],
    progress: Progress,
) -> tuple[Drawn, float | None]:
    """The new units and, for a lattice, the area that each stands for."""
    if request.design in (STRATIFIED, SPREAD):
        earlier = np.bincount(old.stratum, minlength=len(strata.keys))
        units = stratum_sizes(request.sizes, strata, census.pixels, earlier, warnings)
        draw = draw_spread if request.design == SPREAD else draw_stratified
        return draw(census, units.tolist(), old, request.seed, progress), None
    size = total_size(request.sizes, int(census.pixels.sum()), len(old.row), 0, warnings)
    if request.sizes.plan is not None:
        warnings.append(
            Problem("plan_total_only", "This design has no strata, so only the total of PLAN was used.")
        )
    if not size:
        raise DesignError("empty_plan", "PLAN asks for no units. Fill in its column units.")
    if request.design == SIMPLE:
        return draw_simple(census, size, old, request.seed, progress), None
    drawn, area_per_unit = draw_systematic(census, size, request.seed, progress)
    if len(drawn.row) < size:
        warnings.append(
            Problem(
                "lattice_size",
                "A regular grid cannot have an exact size. It has {units:,} units, of the {size:,} allowed.",
                units=len(drawn.row),
                size=size,
            )
        )
    return drawn, area_per_unit


def _inclusion(census: Census, drawn: Drawn, design: str, area_per_unit: float | None) -> np.ndarray:
    """On a grid of unequal cells this is the usual first-order value, units x cell area / total area."""
    cell = census.cells.at(drawn.row, drawn.column)
    if area_per_unit is not None:
        return cell / area_per_unit
    pool = np.zeros_like(drawn.stratum) if design == SIMPLE else drawn.stratum
    pixels, area = (
        sizes.sum(keepdims=True) if design == SIMPLE else sizes for sizes in (census.pixels, census.area)
    )
    units = np.bincount(pool)[pool]
    if census.cells.equal:
        return units / pixels[pool]
    return np.where(units == pixels[pool], 1.0, np.minimum(units * cell / area[pool], 1))
