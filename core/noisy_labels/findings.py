"""Counts as a result, with the refusals and warnings that the rasters' values call for."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from ..errors import InputError
from ..geodata.cell_area import cell_areas
from ..geodata.counting.class_areas import NO_CRS
from ..geodata.grid import Grid
from ..legend import Legend
from ..messages import Language, Problem, first_few
from .pair import Pair
from .request import ArlaRequest
from .result import ArlaResult, Coverage
from .scene.drawing import agreement_legend, binary_legend
from .scoring.sweep import Tally

_USUAL_FILL_VALUES = (255, 9999, 32767, 65535)


@dataclass(frozen=True)
class Reading:
    """What was found in one scene or in several tiles."""

    tally: Tally
    pixels: int
    clouded: int
    values: tuple[
        frozenset[int], frozenset[int]
    ]  # of prediction and label; if binary, without the positive ones
    resampled: bool
    is_picture: bool  # the prediction, which only a threshold lets through

    @classmethod
    def of(cls, pair: Pair, tally: Tally, clouded: int) -> Reading:
        grid, (prediction, label) = pair.label.grid, pair.censuses
        return cls(
            tally,
            grid.width * grid.height,
            clouded,
            (frozenset(prediction.seen), frozenset(label.seen)),
            pair.prediction.resampled,
            prediction.raster.is_picture,
        )

    def __add__(self, other: Reading) -> Reading:
        return Reading(
            self.tally + other.tally,
            self.pixels + other.pixels,
            self.clouded + other.clouded,
            (self.values[0] | other.values[0], self.values[1] | other.values[1]),
            self.resampled or other.resampled,
            self.is_picture or other.is_picture,
        )


def result_of(
    reading: Reading, request: ArlaRequest, grid: Grid, subject: str, legend: Legend, language: Language
) -> ArlaResult:
    """Sizes in pixels and metres are those on `grid`."""
    tally, binary = reading.tally, request.coding.binary
    coverage = Coverage(
        reading.pixels, int(tally.matrices[0].sum()), tuple(map(int, tally.unpredicted)), reading.clouded
    )
    warnings = [
        *(_binary_warnings(reading, request) if binary else _multiclass_warnings(reading, request)),
        *_reading_warnings(reading, coverage),
    ]
    size, sensitivity = request.shown
    return ArlaResult(
        subject=subject,
        binary=binary,
        legend=binary_legend(language) if binary else legend.completed(map(str, tally.codes)),
        agreement_legend=agreement_legend(binary, language),
        priority=tuple(str(code) for code, _ in request.priority),
        uses_sensitivity=request.uses_sensitivity,
        size_kind=request.size_kind,
        patch_pixels=request.patch_pixels,
        pixel_metres=_pixel_metres(grid),
        settings=request.settings(grid.height, grid.width),
        matrices=tally.matrices,
        shown=1 + size * len(request.sensitivities) + sensitivity,
        coverage=coverage,
        warnings=tuple(warnings),
    )


def check_values(reading: Reading, request: ArlaRequest) -> None:
    """In binary mode, a value is negative only if it is listed, is the only one left, or is plainly a
    class.
    """
    if not request.coding.binary:
        return
    prediction, label = reading.values
    if _is_doubtful(label, request.label_negative) or (
        not request.label_negative and len(label) > 1 and not label <= prediction
    ):
        raise InputError(
            "label_values_unclear",
            "Besides its positive value ({positive}), the label holds {values}, and one of these may "
            "mean cloud or no data. List those to leave out in LABEL_IGNORE, or all that are negative "
            "in LABEL_NEGATIVE, and check LABEL_POSITIVE.",
            positive=list(request.coding.label_positive),
            values=first_few(sorted(label)),
        )
    if _is_doubtful(prediction, request.negative):
        raise InputError(
            "prediction_values_unclear",
            "Besides its positive value ({positive}), the prediction holds {values}, and one of these "
            "may mean no data. List those to leave out in IGNORE, or all that are negative in NEGATIVE, "
            "and check POSITIVE. If it is continuous, set THRESHOLD.",
            positive=list(request.coding.positive),
            values=first_few(sorted(prediction)),
        )


def _is_doubtful(values: frozenset[int], listed: tuple[int, ...]) -> bool:
    if listed:
        return not values <= set(listed)
    return len(values) > 1 and any(value <= 0 or value in _USUAL_FILL_VALUES for value in values)


def _binary_warnings(reading: Reading, request: ArlaRequest) -> Iterator[Problem]:
    prediction, label = reading.values
    if len(label) > 1 and not request.label_negative:
        yield Problem(
            "label_values_negative",
            "The label's values {values} were all taken as negative. If one means cloud or no data, list it "
            "in LABEL_IGNORE.",
            values=first_few(sorted(label)),
        )
    if len(prediction) > 1 and not request.negative:
        yield Problem(
            "prediction_values_negative",
            "The prediction's values {values} were all taken as negative. If one means no data, list it in "
            "IGNORE.",
            values=first_few(sorted(prediction)),
        )
    matrix = reading.tally.matrices[0]
    if not matrix.sum(axis=0).all():
        yield Problem(
            "uniform_label",
            "The scored pixels of the label are all positive or all negative. Check LABEL_POSITIVE, and "
            "that the label's nodata is not one of its classes.",
        )
    if not matrix.sum(axis=1).all():
        yield Problem(
            "uniform_prediction",
            "The scored pixels of the prediction are all positive or all negative. Check POSITIVE or "
            "THRESHOLD, and that the prediction's nodata is not one of its classes.",
        )


def _multiclass_warnings(reading: Reading, request: ArlaRequest) -> Iterator[Problem]:
    prediction, label = reading.values
    if one_sided := prediction ^ label:
        yield Problem(
            "one_sided_codes",
            "These codes occur in only one of prediction and label, and were scored as classes: {codes}. If "
            "one means cloud or no data, list it in IGNORE or LABEL_IGNORE.",
            codes=first_few(sorted(one_sided)),
        )
    if absent := [code for code, _ in request.priority if code not in prediction | label]:
        yield Problem("absent_priority", "No pixel has these PRIORITY classes: {codes}.", codes=absent)
    if len(request.sensitivities) > 1 and not request.uses_sensitivity:
        yield Problem(
            "sensitivity_unused",
            "With several classes, the sensitivity applies only to PRIORITY classes, so here it changes "
            "nothing.",
        )


def _reading_warnings(reading: Reading, coverage: Coverage) -> Iterator[Problem]:
    if coverage.no_prediction:
        yield Problem(
            "unpredicted_pixels",
            "Labelled pixels with no prediction, which no score counts: {count:,} ({share:.3g}% of those "
            "labelled). Compare models only on the same pixels.",
            count=coverage.no_prediction,
            share=100 * coverage.no_prediction / (coverage.no_prediction + coverage.scored),
        )
    if reading.resampled:
        yield Problem(
            "prediction_resampled",
            "The grids differ, so the prediction was read on the label's grid by nearest neighbour.",
        )
    if reading.is_picture:
        yield Problem(
            "threshold_on_colour",
            "The threshold was applied to one of three bands that are called red, green and blue. That is "
            "right for a band of scores, but not for a colour picture.",
        )


def _pixel_metres(grid: Grid) -> float | None:
    with suppress(InputError):
        areas = cell_areas(grid)
        if areas.basis.method != NO_CRS:
            return math.sqrt(float(areas.lattice.mean()))
    return None
