"""Each unit's outcome, and whether it lies near training data."""

from __future__ import annotations

import numpy as np

from ...geodata.crs import is_geographic
from ...geodata.vectors.buffer import half_diagonal_metres, surroundings
from ...messages import Problem
from ...progress import Progress
from ...sample.class_pairs import ClassPairs
from ...sample.fields import UNIT_ID
from ...sample.labelled_sample import LabelledSample
from ...sample.units import Units
from .request import EstimateRequest
from .unit_outcomes import UnitOutcomes

_SAME_PLACE_METRES = 0.5


def unit_outcomes(units: Units, pairs: ClassPairs, near_training: np.ndarray | None) -> UnitOutcomes:
    # Of a unit's pairs the largest is written last; on a tie, one that agrees with the map.
    order = np.lexsort((pairs.mapped == pairs.reference, pairs.share))
    mapped, reference = np.full((2, len(units)), -1)
    unit = np.flatnonzero(units.kept)[pairs.unit[order]]
    mapped[unit], reference[unit] = pairs.mapped[order], pairs.reference[order]
    table, points = units.table, units.points
    header = table.find(UNIT_ID, "id", "plotid", "fid")
    nowhere = np.full(len(units), np.nan)
    return UnitOutcomes(
        row=units.rows,
        ids=table.columns[header] if header else table.row_numbers or range(1, len(table) + 1),
        x=points.x if points else nowhere,
        y=points.y if points else nowhere,
        crs=points.crs if points else "",
        in_degrees=is_geographic(points.crs if points else ""),
        mapped=mapped,
        reference=reference,
        reason=units.reasons(),
        near_training=near_training,
    )


def flag_training(
    request: EstimateRequest, sample: LabelledSample, warnings: list[Problem], progress: Progress
) -> np.ndarray | None:
    """Flagged units stay in the estimate: dropping them would leave their part of the map unrepresented."""
    if request.training is None:
        return None
    units = sample.units
    reach = half_diagonal_metres(sample.grid) if sample.grid else _SAME_PLACE_METRES
    zone = surroundings(request.training, request.training_distance, reach, progress)
    near = units.located("TRAINING").inside(zone)
    count = int((near & units.kept).sum())
    if count:
        warnings.append(
            Problem(
                "near_training",
                "Units in training data or within {distance:,g} m of it: {count:,} of {total:,}. A map "
                "tends to be right where it was trained, so the accuracy may be too high.",
                distance=request.training_distance,
                count=count,
                total=int(units.kept.sum()),
            )
        )
    return near
