"""The steps of estimating a quantity, in order."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ...checks import Checked, Checks
from ...errors import InputError
from ...geodata.aligned import Aligned
from ...geodata.cell_area import M2_PER_HA, cell_areas
from ...geodata.counting.class_areas import NO_CRS
from ...geodata.quantities import Scanned, added, sum_by_stratum
from ...geodata.raster import Raster
from ...messages import Problem
from ...progress import SILENT, Progress
from ...sample.cautions import cautions
from ...sample.labelled_sample import LabelledSample
from ...sample.reading import read_sample
from ...sample.request import AUTO, MapSource, SampleRequest
from ...sample.summary import NONE
from ...survey.skewed import skewed_estimates
from .estimators import common_regression, errors_by_range, floor_of, map_errors, separate_regression
from .known_means import KnownMeans, fits_sample, known_means
from .reading import Quantities, class_codes, fill_values, unlike_units
from .request import SEPARATE, QuantityRequest
from .result import QuantityEstimation, Regression

# With fewer, intervals of the mean cover far less than 93% on the most skewed map of `make quantities`.
ENOUGH_UNITS = 400
_FEWEST_SPARE_UNITS = 2  # beyond one a stratum: one for the slope, and one for the variance
_EXACT = 1e-9


def estimate_quantity(request: QuantityRequest, progress: Progress = SILENT) -> QuantityEstimation:
    """The errors of a map of a quantity, and the quantity's true mean and total."""
    asked, confidence, quantities = request.sample, request.confidence, Quantities(request.sample)
    plain = replace(
        asked,
        map=MapSource(),
        second_map=MapSource(),
        labels=replace(asked.labels, are_numbers=True, more_fields=(asked.map.field, asked.second_map.field)),
    )
    sample = read_sample(plain, progress.part(0, 0.3), quantities)
    if sample.summary.kind == NONE and asked.design.kind == AUTO:
        raise InputError(
            "design_needed",
            "How were the units of '{table}' chosen? If at random or on a grid, set DESIGN to simple. If "
            "within strata, give STRATA or STRATA_TABLE. If by hand, set DESIGN to none.",
            table=asked.table.name,
        )
    values = {name: column[sample.units.kept] for name, column in quantities.values.items()}
    reference, mapped, second = values["reference"], values.get("MAP"), values.get("SECOND_MAP")
    domain, warnings = sample.domain, [*sample.warnings, *cautions(sample.summary)]
    is_sample = sample.summary.kind != NONE
    scanned = _scanned(request, progress.part(0.3, 1)) if is_sample else None
    checked = _checked(sample.checked, asked.accept, values, scanned)
    if mapped is not None:
        warnings += unlike_units(reference, mapped)
    if (grid := quantities.grid) and not grid.crs:
        warnings.append(
            Problem(
                "no_crs",
                "The map '{name}' has no CRS, so its area is unknown and it may not sharpen the estimate. "
                "Assign its CRS.",
                name=asked.map.name,
            )
        )
    size, in_hectares = _size(sample, scanned, asked)
    floor, mean, total, regression, difference = floor_of(reference), None, None, None, None
    if is_sample:
        (mean,) = skewed_estimates(domain.mean(reference), confidence, floor)
        if size:
            per_size = size / sample.design.stratum_size.sum()
            total = skewed_estimates(domain.total(reference * per_size), confidence, floor)[0]
            if sample.units.outside.any():
                size = float(domain.total(np.full(len(reference), per_size)).estimate[0])
        if mapped is not None:
            regression = _regression(request, sample, reference, mapped, scanned, warnings)
    if mapped is not None and second is not None:
        (difference,) = skewed_estimates(
            domain.mean((second - reference) ** 2 - (mapped - reference) ** 2), confidence
        )
    warnings += _thin_evidence(reference)
    return QuantityEstimation(
        subject=asked.map.name if asked.map.raster else asked.table.name,
        reference=reference,
        mapped=mapped,
        weight=domain.weight,
        mean=mean,
        total=total,
        size=size,
        size_in_hectares=in_hectares,
        size_relative_se=sample.design.psus.area_se,
        regression=regression,
        errors=None if mapped is None else map_errors(domain, reference, mapped, confidence),
        ranges=() if mapped is None else errors_by_range(sample.design, reference, mapped, confidence),
        second_errors=None if second is None else map_errors(domain, reference, second, confidence),
        mse_difference=difference,
        design=sample.summary,
        confidence=confidence,
        warnings=tuple(warnings),
        checked=checked,
    )


def _thin_evidence(reference: np.ndarray) -> Iterator[Problem]:
    if not np.ptp(reference):
        yield Problem(
            "constant_labels",
            "All labels are the same, so the sample shows no variation and the mean has no margin. That "
            "does not prove it exact. Label more units.",
        )
    if len(reference) < ENOUGH_UNITS:
        yield Problem(
            "few_units_for_skew",
            "With fewer than {enough:,} units, a sample can miss the few large values or errors that "
            "matter most. If the quantity is skewed, or the map sometimes misses it altogether, the "
            "intervals can then be too narrow.",
            enough=ENOUGH_UNITS,
        )


def _checked(
    earlier: Checked, accept: tuple[str, ...], values: dict[str, np.ndarray], scanned: Scanned | None
) -> Checked:
    checks = Checks(accept)
    checks.run("not_quantities", fill_values(*values.values()))
    if "MAP" in values:
        # A fill value that no unit has met would still spoil the map's mean.
        checks.run("not_quantities", scanned and fill_values(np.append(values["MAP"], scanned.extremes)))
        checks.run("not_quantities", class_codes(values["reference"], values["MAP"]))
    own = checks.checked()
    return Checked((*earlier.passed, *own.passed), {**earlier.accepted, **own.accepted})


def _scanned(request: QuantityRequest, progress: Progress) -> Scanned | None:
    source, strata = request.sample.map.raster, request.sample.design.strata_map
    if source is None:
        return None
    raster = Raster.open(source)
    return sum_by_stratum(raster, Aligned.open(strata, raster) if strata else None, progress)


def _size(
    sample: LabelledSample, scanned: Scanned | None, request: SampleRequest
) -> tuple[float | None, bool]:
    """That of the design's population, and whether it is in hectares."""
    if sample.total_ha is not None:
        return sample.total_ha, True
    if np.isfinite(size := float(sample.strata.sizes.sum())):
        return size, False
    if not scanned or request.map.raster is None or sample.units.outside.any():
        return None, False
    whole = added(scanned.sums.values())
    if cell_areas(Raster.open(request.map.raster).grid).basis.method == NO_CRS:
        return whole.pixels, False
    return whole.area_m2 / M2_PER_HA, True


def _regression(
    request: QuantityRequest,
    sample: LabelledSample,
    reference: np.ndarray,
    mapped: np.ndarray,
    scanned: Scanned | None,
    warnings: list[Problem],
) -> Regression | None:
    design, confidence = sample.design, request.confidence
    known = known_means(sample, request.sample.design.strata, scanned.sums if scanned else None)
    if obstacle := _obstacle(known, mapped, sample):
        warnings.append(obstacle)
    if obstacle or known is None:
        return None
    if known.by_stratum is not None:
        # The strata that were given did serve, for their means.
        warnings[:] = [warning for warning in warnings if warning.code != "own_design_used"]
    if request.slopes != SEPARATE:
        return common_regression(design, reference, mapped, known.whole, confidence)
    means = np.array([known.whole]) if len(design.stratum_size) == 1 else known.by_stratum
    if means is None:
        raise InputError(
            "stratum_means_needed",
            "A slope for each stratum needs the map's mean in each. Give the strata raster as STRATA, add a "
            "column map_mean to STRATA_TABLE, or set SLOPES to common.",
        )
    if len(means) > 1 and design.psus.area_se > _EXACT:
        raise InputError(
            "stratum_sizes_estimated",
            "A slope for each stratum needs their exact sizes, and this sample only estimates them. Set "
            "SLOPES to common.",
        )
    return separate_regression(design, reference, mapped, means, confidence)


def _obstacle(known: KnownMeans | None, mapped: np.ndarray, sample: LabelledSample) -> Problem | None:
    """Why the regression estimator cannot be used."""
    psus = sample.design.psus
    if known is None:
        return Problem(
            "no_regression",
            "The map's mean over the sampled area is not known, so the map could not make the estimate more "
            "precise. Give a MAP that covers just the sample's strata, or a column map_mean in STRATA_TABLE.",
        )
    if psus.lone.any() or (psus.sampled - 1).sum() < _FEWEST_SPARE_UNITS:
        return Problem(
            "too_few_for_regression",
            "The map was not used to make the estimate more precise. That needs at least 2 labelled units or "
            "clusters in each stratum, and 3 in all.",
        )
    if not fits_sample(known.whole, mapped, sample):
        return Problem(
            "mean_unlike_sample",
            "The map's mean is {known:.4g}, but its values at the units point to {seen:.4g}, so the map was "
            "not used to make the estimate more precise. Check that both come from the same map and the same "
            "area, and check the sample's design.",
            known=known.whole,
            seen=float(sample.domain.mean(mapped).estimate[0]),
        )
    return None
