"""A calibration as the sheets of a workbook."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...messages import Message, tr
from ...report.labels import class_name
from ...report.workbook import Column, Sheet, Workbook, figure_headings, warning_facts
from ...sample.report.workbook_facts import sample_facts
from ...survey.estimate import Estimate
from .report import bin_names, verdict_sentences, zone_names
from .result import Group, Reliability


def calibration_workbook(result: Reliability) -> Workbook:
    classes, kept = [class_name(result.legend, key) for key in result.classes], result.kept
    bins = [one.group for one in result.bins]
    sheets = [
        Sheet(tr("Findings"), [*_groups([result.overall], with_share=False), *_scores(result)]),
        Sheet(tr("Reliability"), [(tr("Confidence"), bin_names(result.bins)), *_groups(bins)]),
        Sheet(tr("Zone"), [(tr("Zone"), zone_names(result)), *_groups(result.zones)]),
        Sheet(tr("Class"), [(tr("Most likely class"), classes), *_groups(list(result.classes.values()))]),
        Sheet(
            tr("By threshold"),
            [
                (tr("Confidence at least"), [row.threshold for row in kept]),
                (tr("Units"), [row.units for row in kept]),
                *_columns(tr("Share (%)"), [row.share for row in kept]),
                *_columns(tr("Accuracy (%)"), [row.accuracy for row in kept]),
            ],
        ),
    ]
    facts = [
        *((tr("Findings"), sentence) for sentence in verdict_sentences(result)),
        *sample_facts(result.design, result.confidence, [result.overall.accuracy, result.overall.gap]),
        *warning_facts(result.checked, result.warnings),
    ]
    return Workbook(tr("Calibration of the probabilities"), result.subject, facts, sheets)


def _scores(result: Reliability) -> Iterator[Column]:
    yield from _columns(tr("Calibration error (points)"), [result.calibration_error])
    yield from _columns(tr("Brier score"), [result.brier_score], factor=1)


def _groups(groups: Sequence[Group], with_share: bool = True) -> Iterator[Column]:
    yield tr("Units"), [group.units for group in groups]
    if with_share:
        yield from _columns(tr("Share (%)"), [group.share for group in groups])
    yield from _columns(tr("Mean confidence (%)"), [group.confidence for group in groups])
    yield from _columns(tr("Accuracy (%)"), [group.accuracy for group in groups])
    yield from _columns(tr("Gap (points)"), [group.gap for group in groups])


def _columns(measure: Message, figures: Sequence[Estimate], factor: float = 100) -> Iterator[Column]:
    for heading, part in zip(figure_headings(measure), ("estimate", "se", "lower", "upper")):
        yield heading, [factor * getattr(figure, part) for figure in figures]
