"""The map's mean over the sample's population, which the regression estimator needs."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from ...geodata.cell_area import M2_PER_HA
from ...geodata.quantities import Sums, added
from ...sample.labelled_sample import LabelledSample
from ...strata import Strata
from ...survey.estimate import Confidence
from ...survey.skewed import skewed_estimates

_SAME_SIZE = 0.005
_ALMOST_SURE = Confidence(0.99999)


class KnownMeans(NamedTuple):
    whole: float
    by_stratum: np.ndarray | None


def known_means(
    sample: LabelledSample, table: Strata | None, scanned: Mapping[str, Sums] | None
) -> KnownMeans | None:
    """From the strata table, or else from the raster. The mean of any other area would bias the estimate."""
    if sample.units.outside.any():
        return None
    if table and table.map_mean:
        listed = {
            key: Sums(size, size, size * table.map_mean[key]) for key, size in zip(table.keys, table.sizes)
        }
        if parts := _of_strata(listed, sample):
            return _means(parts)
    if not scanned:
        return None
    if (parts := _of_strata(scanned, sample)) and _covers_population(added(parts), sample):
        return _means(parts)
    whole = added(scanned.values())
    return KnownMeans(whole.mean, None) if whole.pixels and _covers_population(whole, sample) else None


def fits_sample(mean: float, mapped: np.ndarray, sample: LabelledSample) -> bool:
    """The sample estimates the map's mean too, which shows up a mean of another map or in another unit."""
    (seen,) = skewed_estimates(sample.domain.mean(mapped), _ALMOST_SURE)
    # With no variance there is no slope, so the mean does no harm.
    return not seen.excludes(mean) or seen.se <= 1e-9 * abs(seen.estimate)


def _means(parts: list[Sums]) -> KnownMeans:
    return KnownMeans(added(parts).mean, np.array([part.mean for part in parts]))


def _of_strata(sums: Mapping[str, Sums], sample: LabelledSample) -> list[Sums]:
    """Empty unless their sizes show them to be the sample's strata, some of which may have been merged."""
    parts = [
        added(sums[part] for part in ([key] if key in sums else key.split("+")) if part in sums)
        for key in sample.strata.keys
    ]
    if not np.isfinite([part.mean for part in parts]).all():
        return []
    areas = np.array([part.area_m2 for part in parts])
    differ = len(parts) > 1 and np.abs(areas / areas.sum() - sample.strata.shares).max() > _tolerance(sample)
    return [] if differ else parts


def _covers_population(sums: Sums, sample: LabelledSample) -> bool:
    size = sample.total_ha or sample.strata.sizes.sum()
    covered = sums.area_m2 / M2_PER_HA if sample.total_ha else sums.pixels
    return bool(np.isinf(size) or abs(covered / size - 1) <= _tolerance(sample))


def _tolerance(sample: LabelledSample) -> float:
    return _SAME_SIZE + 3 * sample.design.psus.area_se
