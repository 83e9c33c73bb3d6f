"""The steps of estimating a quantity, in order."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...checks import Checked, Checks
from ...errors import InputError
from ...geodata.aligned import Aligned
from ...geodata.cell_area import M2_PER_HA, cell_areas
from ...geodata.counting.class_areas import NO_CRS
from ...geodata.quantities import Sums, sum_by_stratum
from ...geodata.raster import Raster
from ...messages import Problem
from ...progress import SILENT, Progress
from ...sample.cautions import cautions
from ...sample.labelled_sample import LabelledSample
from ...sample.reading import read_sample
from ...sample.request import AUTO, MapSource, SampleRequest
from ...sample.summary import NONE, SIMPLE
from ...survey.skewed import skewed_estimates
from .estimators import common_regression, errors_by_range, floor_of, map_errors, separate_regression
from .reading import Quantities, class_codes, fill_values
from .request import SEPARATE, QuantityRequest
from .result import QuantityEstimation, Regression

_SAME_SIZE = 0.005
# With fewer, intervals of the mean cover less than 93% on the most skewed map of `make quantities`.
ENOUGH_UNITS = 400


def estimate_quantity(request: QuantityRequest, progress: Progress = SILENT) -> QuantityEstimation:
    """The errors of a map of a quantity, and the quantity's true mean and total."""
    asked, confidence, quantities = request.sample, request.confidence, Quantities(request.sample)
    plain = replace(
        asked, map=MapSource(), second_map=MapSource(), labels=replace(asked.labels, are_numbers=True)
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
    checked = _checked(sample.checked, asked.accept, reference, mapped)
    domain, warnings = sample.domain, [*sample.warnings, *cautions(sample.summary)]
    is_sample = sample.summary.kind != NONE
    sums = _scanned(request, progress.part(0.3, 1)) if is_sample else None
    size, in_hectares = _size(sample, sums, asked)
    floor, mean, total, regression, difference = floor_of(reference), None, None, None, None
    if is_sample:
        (mean,) = skewed_estimates(domain.mean(reference), confidence, floor)
        if size:
            per_size = size / sample.design.stratum_size.sum()
            total = skewed_estimates(domain.total(reference * per_size), confidence, floor)[0]
        if mapped is not None:
            regression = _regression(request, sample, reference, mapped, sums, warnings)
    if mapped is not None and second is not None:
        (difference,) = skewed_estimates(
            domain.mean((second - reference) ** 2 - (mapped - reference) ** 2), confidence
        )
    if len(reference) < ENOUGH_UNITS:
        warnings.append(
            Problem(
                "few_units_for_skew",
                "With fewer than {enough:,} units, a sample can miss the few large values or errors that "
                "matter most. If the quantity is skewed, or the map sometimes misses it altogether, the "
                "intervals can then be too narrow.",
                enough=ENOUGH_UNITS,
            )
        )
    return QuantityEstimation(
        subject=asked.map.name if asked.map.raster else asked.table.name,
        reference=reference,
        mapped=mapped,
        weight=domain.weight,
        mean=mean,
        total=total,
        size=size,
        size_in_hectares=in_hectares,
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


def _checked(
    earlier: Checked, accept: tuple[str, ...], reference: np.ndarray, mapped: np.ndarray | None
) -> Checked:
    checks = Checks(accept)
    checks.run("not_quantities", fill_values(reference, mapped))
    if mapped is not None:
        checks.run("not_quantities", class_codes(reference, mapped))
    own = checks.checked()
    return Checked((*earlier.passed, *own.passed), {**earlier.accepted, **own.accepted})


def _scanned(request: QuantityRequest, progress: Progress) -> dict[str, Sums] | None:
    source, strata = request.sample.map.raster, request.sample.design.strata_map
    if source is None:
        return None
    raster = Raster.open(source)
    return sum_by_stratum(raster, Aligned.open(strata, raster) if strata else None, progress)


def _added(sums: dict[str, Sums]) -> Sums:
    return Sums(*np.sum([(0, 0, 0), *sums.values()], axis=0).tolist())


def _size(
    sample: LabelledSample, sums: dict[str, Sums] | None, request: SampleRequest
) -> tuple[float | None, bool]:
    """That of the design's population, and whether it is in hectares."""
    if sample.total_ha is not None:
        return sample.total_ha, True
    if np.isfinite(size := float(sample.strata.sizes.sum())):
        return size, False
    if not sums or request.map.raster is None or sample.units.outside.any():
        return None, False
    if cell_areas(Raster.open(request.map.raster).grid).basis.method == NO_CRS:
        return _added(sums).pixels, False
    return _added(sums).area_m2 / M2_PER_HA, True


def _regression(
    request: QuantityRequest,
    sample: LabelledSample,
    reference: np.ndarray,
    mapped: np.ndarray,
    sums: dict[str, Sums] | None,
    warnings: list[Problem],
) -> Regression | None:
    strata, design = sample.strata, sample.design
    means = np.array([strata.map_mean.get(key, np.nan) for key in strata.keys])
    whole = float(strata.shares @ means) if strata.map_mean else np.nan
    if np.isnan(whole) and sums and _covers_population(_added(sums), sample):
        whole = _added(sums).mean
        means = np.array([sums[key].mean if key in sums else np.nan for key in strata.keys])
    if np.isnan(whole) or sample.units.outside.any():
        warnings.append(
            Problem(
                "no_regression",
                "The map's mean over the sampled area is not known, so the map could not sharpen the "
                "estimate. Give a MAP that covers just the sample's strata, or a column map_mean in "
                "STRATA_TABLE.",
            )
        )
        return None
    if request.slopes != SEPARATE:
        return common_regression(design, reference, mapped, whole, request.confidence)
    means = np.array([whole]) if sample.summary.kind == SIMPLE or len(means) == 1 else means
    if np.isnan(means).any():
        raise InputError(
            "stratum_means_needed",
            "A slope for each stratum needs the map's mean in each. Give the strata raster as STRATA, add a "
            "column map_mean to STRATA_TABLE, or set SLOPES to common.",
        )
    return separate_regression(design, reference, mapped, means, request.confidence)


def _covers_population(sums: Sums, sample: LabelledSample) -> bool:
    """The mean of any other area would bias the regression."""
    size = sample.total_ha or sample.strata.sizes.sum()
    covered = sums.area_m2 / M2_PER_HA if sample.total_ha else sums.pixels
    return bool(np.isinf(size) or abs(covered / size - 1) <= _SAME_SIZE + 3 * sample.design.psus.area_se)
