"""A calibration as JSON and as a table."""

from __future__ import annotations

from dataclasses import asdict

from ...geodata.thresholds import ZONES
from ...messages import ENGLISH, Language
from ...report.checks import checks_json
from ...report.columns import Columns
from ...report.json_values import (
    Json,
    confidence_json,
    estimate_json,
    legend_json,
    plain_counts,
    preamble,
    run_json,
)
from ...report.run import Run
from ...sample.report.json_data import design_json
from .report import verdict_sentences
from .result import Group, Reliability

# For each figure, the columns of its estimate, standard error and limits. Shapefiles allow 10 characters.
_HEADERS = {
    "share": ("share", "share_se", "share_low", "share_upp"),
    "mean_confidence": ("confidence", "conf_se", "conf_lower", "conf_upper"),
    "accuracy": ("accuracy", "acc_se", "acc_lower", "acc_upper"),
    "gap": ("gap", "gap_se", "gap_lower", "gap_upper"),
}


def calibration_json(result: Reliability, run: Run, language: Language = ENGLISH) -> Json:
    verdict = result.verdict
    return {
        **preamble(result.warnings, language),
        **checks_json(result.checked),
        "subject": result.subject,
        "confidence": confidence_json(result.confidence),
        "classes": list(result.classes),
        **legend_json(result.legend, result.legend.declared),
        "verdict": verdict and verdict.kind,
        "verdict_text": " ".join(map(language.text, verdict_sentences(result))),
        "over_confident_zones": verdict and [ZONES[zone] for zone in verdict.over],
        "under_confident_zones": verdict and [ZONES[zone] for zone in verdict.under],
        "over_confident_classes": verdict and list(result.over_confident_classes),
        "under_confident_classes": verdict and list(result.under_confident_classes),
        "units": result.overall.units,
        "mean_confidence": estimate_json(result.overall.confidence),
        "overall_accuracy": estimate_json(result.overall.accuracy),
        "gap": estimate_json(result.overall.gap),
        "ece": estimate_json(result.calibration_error),
        "ece_from_noise": result.error_from_noise,
        "brier_score": estimate_json(result.brier_score),
        "bins": _bins(result),
        "low": result.low,
        "high": result.high,
        "zones": dict(zip(ZONES, map(_group, result.zones))),
        "by_class": {
            key: {**_group(group), "zones": dict(zip(ZONES, map(_group, result.class_zones[key])))}
            for key, group in result.classes.items()
        },
        "kept": [
            {**asdict(row), "share": estimate_json(row.share), "accuracy": estimate_json(row.accuracy)}
            for row in result.kept
        ],
        "excluded": plain_counts(result.design.excluded),
        "design": design_json(result.design, language),
        "run": run_json(run),
    }


def bin_columns(result: Reliability) -> Columns:
    rows = _bins(result)
    columns: Columns = {
        "bin_from": (float, [row["from"] for row in rows]),
        "bin_to": (float, [row["to"] for row in rows]),
        "units": (int, [row["units"] for row in rows]),
    }
    for figure, headers in _HEADERS.items():
        for header, part in zip(headers, ("estimate", "se", "lower", "upper")):
            columns[header] = (float, [row[figure][part] for row in rows])
    return columns


def _bins(result: Reliability) -> list[Json]:
    return [{"from": one.start, "to": one.end, **_group(one.group)} for one in result.bins]


def _group(group: Group) -> Json:
    return {
        "units": group.units,
        "share": estimate_json(group.share),
        "mean_confidence": estimate_json(group.confidence),
        "accuracy": estimate_json(group.accuracy),
        "gap": estimate_json(group.gap),
    }
