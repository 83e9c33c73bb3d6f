"""Counts as a result, with the refusals and warnings that the rasters' values call for."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from ..checks import Checked, Checks
from ..errors import InputError
from ..geodata.cell_area import cell_areas
from ..geodata.counting.class_areas import NO_CRS
from ..geodata.grid import Grid
from ..legend import Legend
from ..messages import Language, Problem, first_few, tr
from ..tables.class_codes import no_answer_codes, unlike_codes
from .pair import Pair
from .request import ArlaRequest
from .result import (
    FALSE_NEGATIVE,
    FALSE_POSITIVE,
    NO_PREDICTION,
    TRUE_NEGATIVE,
    TRUE_POSITIVE,
    ArlaResult,
    PixelCounts,
)
from .scoring.sweep import Matrices

_NEGATIVE_COLOR, _POSITIVE_COLOR = "#e3e7eb", "#0072b2"
_USUAL_FILL_VALUES = (255, 9999, 32767, 65535)


@dataclass(frozen=True)
class Findings:
    """What was found in one scene or in several tiles."""

    matrices: Matrices
    pixels: int
    clouded: int
    values: tuple[frozenset[int], frozenset[int]]  # of prediction and label; if binary, not the positive
    resampled: bool
    is_picture: bool  # the prediction, which only a threshold lets through

    @classmethod
    def of(cls, pair: Pair, matrices: Matrices, clouded: int) -> Findings:
        grid, (prediction, label) = pair.label.grid, pair.seen_values
        return cls(
            matrices,
            grid.width * grid.height,
            clouded,
            (frozenset(prediction.seen), frozenset(label.seen)),
            pair.prediction.resampled,
            prediction.raster.is_picture,
        )

    def __add__(self, other: Findings) -> Findings:
        return Findings(
            self.matrices + other.matrices,
            self.pixels + other.pixels,
            self.clouded + other.clouded,
            (self.values[0] | other.values[0], self.values[1] | other.values[1]),
            self.resampled or other.resampled,
            self.is_picture or other.is_picture,
        )


def result_of(
    findings: Findings, request: ArlaRequest, grid: Grid, subject: str, legend: Legend, language: Language
) -> ArlaResult:
    """Sizes in pixels and metres are those on `grid`."""
    matrices, binary = findings.matrices, request.coding.binary
    coverage = PixelCounts(
        findings.pixels,
        int(matrices.by_setting[0].sum()),
        tuple(map(int, matrices.unpredicted)),
        findings.clouded,
    )
    warnings = [
        *(_binary_warnings(findings, request) if binary else _multiclass_warnings(findings, request)),
        *_input_warnings(findings, coverage),
    ]
    size, sensitivity = request.shown
    return ArlaResult(
        subject=subject,
        binary=binary,
        legend=_binary_legend(language) if binary else legend.completed(map(str, matrices.codes)),
        agreement_legend=_agreement_legend(binary, language),
        priority=tuple(str(code) for code, _ in request.priority),
        uses_sensitivity=request.uses_sensitivity,
        size_kind=request.size_kind,
        patch_pixels=request.patch_pixels,
        pixel_metres=_pixel_metres(grid),
        settings=request.settings(grid.height, grid.width),
        matrices=matrices.by_setting,
        shown=1 + size * len(request.sensitivities) + sensitivity,
        coverage=coverage,
        warnings=tuple(warnings),
        checked=_checked(matrices, request, legend),
    )


def _checked(matrices: Matrices, request: ArlaRequest, legend: Legend) -> Checked:
    checks, pixels, classes = Checks(request.accept), matrices.by_setting[0], list(map(str, matrices.codes))
    if request.coding.binary:
        remedy = tr(
            "Here 1 is positive and 0 negative. Check POSITIVE, LABEL_POSITIVE and THRESHOLD_DIRECTION."
        )
        checks.run("unlike_codes", unlike_codes(pixels, classes, classes, remedy))
    else:
        remedy = tr("Recode one raster, or use binary mode with POSITIVE and LABEL_POSITIVE.")
        checks.run("unlike_codes", unlike_codes(pixels, classes, legend.declared, remedy))
        remedy = tr("List them in LABEL_IGNORE or, if they are classes, in LEGEND.")
        checks.run("new_classes", no_answer_codes(pixels, classes, {*legend.declared, *legend.names}, remedy))
    return checks.checked()


def check_values(findings: Findings, request: ArlaRequest) -> None:
    """In binary mode a value is negative only if it is listed, is the only one left or is plainly a class."""
    if not request.coding.binary:
        return
    prediction, label = findings.values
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


def _binary_warnings(findings: Findings, request: ArlaRequest) -> Iterator[Problem]:
    prediction, label = findings.values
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
    matrix = findings.matrices.by_setting[0]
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


def _multiclass_warnings(findings: Findings, request: ArlaRequest) -> Iterator[Problem]:
    prediction, label = findings.values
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


def _input_warnings(findings: Findings, coverage: PixelCounts) -> Iterator[Problem]:
    if coverage.no_prediction:
        yield Problem(
            "unpredicted_pixels",
            "Labelled pixels with no prediction, which no score counts: {count:,} ({share:.3g}% of those "
            "labelled). Compare models only on the same pixels.",
            count=coverage.no_prediction,
            share=100 * coverage.no_prediction / (coverage.no_prediction + coverage.scored),
        )
    if findings.resampled:
        yield Problem(
            "prediction_resampled",
            "The grids differ, so the prediction was read on the label's grid by nearest neighbour.",
        )
    if findings.is_picture:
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


def _binary_legend(language: Language) -> Legend:
    names = {"0": language.text(tr("Negative")), "1": language.text(tr("Positive"))}
    return Legend(names, {"0": _NEGATIVE_COLOR, "1": _POSITIVE_COLOR}, declared=("0", "1"))


def _agreement_legend(binary: bool, language: Language) -> Legend:
    entries = {
        TRUE_NEGATIVE: (tr("Negative in both") if binary else tr("Agree"), _NEGATIVE_COLOR),
        FALSE_POSITIVE: (tr("Predicted only"), "#e69f00") if binary else (tr("Differ"), "#a3195b"),
    }
    if binary:
        entries[FALSE_NEGATIVE] = tr("Labelled only"), "#a3195b"
        entries[TRUE_POSITIVE] = tr("Positive in both"), _POSITIVE_COLOR
    entries[NO_PREDICTION] = tr("No prediction"), "#1c2530"
    names = {str(code): language.text(name) for code, (name, _) in entries.items()}
    return Legend(names, {str(code): color for code, (_, color) in entries.items()}, declared=tuple(names))
