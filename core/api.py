"""The main job as plain functions, for notebooks and scripts. Import them from `mapassay.core`."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from dataclasses import replace
from datetime import date
from typing import Any

import numpy as np

from . import __version__
from .accuracy.change import job as changing
from .accuracy.change.report.page import change_html
from .accuracy.change.request import ChangeRequest
from .accuracy.change.result import ChangeEstimation
from .accuracy.compare import job as comparing
from .accuracy.compare.report.page import comparison_html
from .accuracy.compare.request import ComparisonRequest
from .accuracy.compare.result import MapComparison
from .accuracy.estimate import job as estimating
from .accuracy.estimate.report.page import estimation_html
from .accuracy.estimate.request import EstimateRequest
from .accuracy.estimate.result import Estimation
from .design.areas.report import class_areas_html
from .design.draw import job as drawing
from .design.draw.report import sample_html
from .design.draw.result import Sample
from .design.draw.sizes import SizeRequest
from .errors import InputError
from .errors import MapAssayError as MapAssayError
from .geodata.bands import band_refusal, only_band
from .geodata.counting import map_classes as counting
from .geodata.counting.class_areas import ClassAreas
from .geodata.source import RasterSource
from .legend import Legend, class_key
from .progress import SILENT, Progress
from .report.run import Run
from .sample.fields import REFERENCE, SPREAD, STRATUM
from .sample.form_fields import EVENT_YEAR
from .sample.regions import SubregionSource
from .sample.request import MapSource, SampleRequest, StatedDesign
from .sample.summary import STRATIFIED
from .strata import Strata
from .survey.estimate import Confidence
from .survey.randomness import new_seed
from .tables.strata_table import read_strata
from .tables.table import Table


def class_areas(
    path: str | os.PathLike[str],
    *,
    band: int | None = None,
    ignore: Iterable[float] = (),
    executor: Executor | None = None,
    workers: int | None = None,
) -> ClassAreas:
    """Count the pixels and hectares of each class of a raster, less nodata and the values in `ignore`."""
    source = _source(path, band, ignore)
    return counting.class_areas(source, progress=_progress(executor, workers))


def draw_sample(
    path: str | os.PathLike[str],
    size: int | None = None,
    *,
    min_per_stratum: int = SizeRequest.min_per_stratum,
    spread: bool = False,
    seed: int | None = None,
    band: int | None = None,
    ignore: Iterable[float] = (),
    executor: Executor | None = None,
    workers: int | None = None,
) -> Sample:
    """Draw a random sample of a raster's pixels, stratified by its values. `spread` covers each evenly."""
    source = _source(path, band, ignore)
    sizes = SizeRequest(size, min_per_stratum=min_per_stratum)
    request = drawing.DrawRequest(
        new_seed() if seed is None else seed, SPREAD if spread else STRATIFIED, sizes
    )
    return drawing.draw_sample(source, request, progress=_progress(executor, workers))


def compare_maps(
    path: str | os.PathLike[str],
    reference: str | os.PathLike[str],
    *,
    band: int | None = None,
    ignore: Iterable[float] = (),
    accept: Iterable[str] = (),
    executor: Executor | None = None,
    workers: int | None = None,
) -> MapComparison:
    """Cross a map with a reference raster of the same codes. `band` and `ignore` apply to both."""
    left_out = tuple(ignore)
    mapped, truth = _source(path, band, left_out), _source(reference, band)
    request = ComparisonRequest(
        mapped, truth, reference_ignore=tuple(map(str, left_out)), accept=tuple(accept)
    )
    return comparing.compare_maps(request, progress=_progress(executor, workers))


def estimate(
    *,
    mapped: Iterable[Any],
    reference: Iterable[Any],
    area_ha: Mapping[Any, float],
    strata: Iterable[Any] | None = None,
    names: Mapping[Any, str] | None = None,
    confidence: float = 95,
    accept: Iterable[str] = (),
) -> Estimation:
    """Estimate accuracy and area from a stratified random sample, given as one label a unit.

    `area_ha` has the hectares of each stratum. The strata are the map's classes, unless `strata` gives each
    unit's own. A reference label of None or NaN is counted as not labelled.
    """
    given = {"mapped": mapped, REFERENCE: reference, STRATUM: strata}
    request = SampleRequest(
        _table("sample", {name: values for name, values in given.items() if values is not None}),
        map=MapSource(field="mapped"),
        legend=_legend(names),
        accept=tuple(accept),
        design=StatedDesign(
            stratum_field="mapped" if strata is None else STRATUM,
            strata=_strata(area_ha),
        ),
    )
    return estimating.estimate(EstimateRequest(request, Confidence(confidence / 100)))


def estimate_sample(
    sample: Sample,
    reference: Iterable[Any],
    *,
    names: Mapping[Any, str] | None = None,
    confidence: float = 95,
    accept: Iterable[str] = (),
) -> Estimation:
    """Estimate from a result of `draw_sample`, given a reference label for each unit in its order."""
    columns = {name: values for name, (_, values) in sample.columns().items()}
    table = _table(sample.strata.map_name, {**columns, REFERENCE: reference})
    request = SampleRequest(table, legend=_legend(names), accept=tuple(accept))
    return estimating.estimate(EstimateRequest(request, Confidence(confidence / 100)))


def estimate_change(
    *,
    strata: Iterable[Any],
    area_ha: Mapping[Any, float],
    dates: Mapping[Any, Iterable[Any]] | None = None,
    reference: Iterable[Any] | None = None,
    year: Iterable[Any] | None = None,
    target_classes: Iterable[Any] | str = (),
    periods: Iterable[tuple[int, int] | str] | str = (),
    subregions: Iterable[Any] | None = None,
    names: Mapping[Any, str] | None = None,
    confidence: float = 95,
    accept: Iterable[str] = (),
) -> ChangeEstimation:
    """Estimate change from a stratified random sample, given as lists with one value a unit.

    Give `dates`, a mapping or data frame with the labels of each year. Or give `reference` and `year`, the
    class of each unit and the year of its event.
    """
    dated = {} if dates is None else {str(name): labels for name, labels in dates.items()}
    given = {STRATUM: strata, REFERENCE: reference, EVENT_YEAR: year, "subregion": subregions, **dated}
    sample = SampleRequest(
        _table("sample", {name: values for name, values in given.items() if values is not None}),
        design=StatedDesign(stratum_field=STRATUM, strata=_strata(area_ha)),
        accept=tuple(accept),
    )
    request = ChangeRequest(
        sample,
        date_fields=tuple(dated),
        year_field="" if year is None else EVENT_YEAR,
        target_classes=tuple(map(class_key, _items(target_classes))),
        periods=tuple(
            each if isinstance(each, str) else "-".join(map(str, each)) for each in _items(periods)
        ),
        legend=_legend(names),
        confidence=Confidence(confidence / 100),
        subregions=SubregionSource("" if subregions is None else "subregion"),
    )
    return changing.estimate_change(request)


def report_html(result: ClassAreas | Sample | Estimation | ChangeEstimation | MapComparison) -> str:
    """The report of any of these functions' results, as one self-contained page."""
    run = Run(
        versions={"MapAssay": __version__, "NumPy": np.__version__},
        date=date.today().isoformat(),
        seed=result.seed if isinstance(result, Sample) else None,
    )
    if isinstance(result, ClassAreas):
        return class_areas_html(result, run)
    if isinstance(result, ChangeEstimation):
        return change_html(result, run)
    if isinstance(result, MapComparison):
        return comparison_html(result, run)
    return sample_html(result, run) if isinstance(result, Sample) else estimation_html(result, run)


def _source(path: str | os.PathLike[str], band: int | None, ignore: Iterable[float] = ()) -> RasterSource:
    source = RasterSource(os.fspath(path), ignore=tuple(ignore))
    band = only_band(source) if band is None else band
    if band is None:
        raise InputError.of(band_refusal(source, "band"))
    return replace(source, band=band)


def _progress(executor: Executor | None, workers: int | None) -> Progress:
    return Progress(threads=max(workers or SILENT.threads, 1), executor=executor)


def _legend(names: Mapping[Any, str] | None) -> Legend:
    named = {class_key(code): name for code, name in (names or {}).items()}
    return Legend(named, declared=tuple(named))


def _strata(area_ha: Mapping[Any, float]) -> Strata:
    sizes = dict(area_ha)
    return read_strata(_table("area_ha", {STRATUM: sizes, "area_ha": sizes.values()}))


def _items(values: Any) -> list[Any]:
    """One value stands for a list of it, and text may have commas between its items."""
    return values.split(",") if isinstance(values, str) else list(values) if np.iterable(values) else [values]


def _table(name: str, columns: Mapping[str, Iterable[Any]]) -> Table:
    cells = {header: list(map(_plain, values)) for header, values in columns.items()}
    lengths = sorted(set(map(len, cells.values())))
    if len(lengths) > 1:
        raise InputError(
            "unequal_lists",
            "The lists differ in length: {lengths}. Give one value for each unit.",
            lengths=lengths,
        )
    return Table(name, cells)


def _plain(value: Any) -> Any:
    # The missing value of pandas cannot be compared, so it is known by its name.
    if value is np.ma.masked or type(value).__name__ == "NAType":
        return None
    return value.item() if isinstance(value, np.generic) else value
