"""The estimation of a quantity as JSON and as a table. Keys are never translated."""

from __future__ import annotations

from ...messages import ENGLISH, Language
from ...report.checks import checks_json
from ...report.columns import Columns, estimate_columns
from ...report.json_values import (
    Json,
    confidence_json,
    estimate_json,
    estimates_json,
    plain,
    plain_counts,
    preamble,
    run_json,
)
from ...report.run import Run
from ...sample.report.json_data import design_json
from ...survey.estimate import Estimate
from .result import Errors, QuantityEstimation


def quantity_json(found: QuantityEstimation, run: Run, language: Language = ENGLISH) -> Json:
    regression = found.regression
    return {
        **preamble(found.warnings, language),
        **checks_json(found.checked),
        "subject": found.subject,
        "units": found.design.units,
        "excluded": plain_counts(found.design.excluded),
        "mean": _figure(found.mean),
        "total": _figure(found.total),
        "total_over": found.size
        and {"size": found.size, "unit": "ha" if found.size_in_hectares else "units"},
        **(_errors(found.errors) or {}),
        "regression": regression
        and {
            "mean": _figure(regression.mean),
            "total": _figure(found.regression_total),
            "slope": None if regression.separate else regression.slopes[0],
            "slopes": dict(zip((each.key for each in found.design.strata), regression.slopes))
            if regression.separate
            else None,
            "map_mean": regression.map_mean,
            "mean_se_without_g_weights": regression.se_without_g_weights,
            "saving": plain(found.saving),
        },
        "ranges": [
            {
                "low": each.low,
                "high": each.high,
                "units": each.units,
                "share": each.share,
                **(_errors(each.errors) or {}),
            }
            for each in found.ranges
        ],
        "second_map": _errors(found.second_errors),
        "mse_difference": _figure(found.mse_difference),
        "confidence": confidence_json(found.confidence),
        "design": design_json(found.design, language),
        "run": run_json(run),
    }


def figure_columns(found: QuantityEstimation) -> Columns:
    """A row a figure."""
    every = {
        "mean": found.mean,
        "total": found.total,
        "regression_mean": found.regression.mean if found.regression else None,
        "regression_total": found.regression_total,
        **(vars(found.errors) if found.errors else {}),
        **{
            f"second_{name}": each
            for name, each in (vars(found.second_errors) if found.second_errors else {}).items()
        },
        "mse_difference": found.mse_difference,
    }
    figures = {name: figure for name, figure in every.items() if figure}
    return {
        "figure": (str, list(figures)),
        **estimate_columns(figures, tuple(figures), "estimate", "se", "lower", "upper"),
    }


def _figure(figure: Estimate | None) -> Json | None:
    return estimate_json(figure) if figure else None


def _errors(errors: Errors | None) -> Json | None:
    return estimates_json(vars(errors)) if errors else None
