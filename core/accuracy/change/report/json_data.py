"""A change estimation as JSON. Keys are never translated."""

from __future__ import annotations

from ....messages import ENGLISH, Language
from ....report.checks import checks_json
from ....report.json_values import (
    Json,
    confidence_json,
    estimate_json,
    estimates_json,
    legend_json,
    plain_counts,
    plain_matrix,
    preamble,
    run_json,
)
from ....report.run import Run
from ....sample.report.json_data import design_json
from ...report.json_data import assessment_json
from ..result import Areas, ChangeEstimation, ChangeFigures, Rate, Rates, Transitions


def change_json(change: ChangeEstimation, run: Run, language: Language = ENGLISH) -> Json:
    data = {
        **preamble(change.warnings, language),
        **checks_json(change.checked),
        "subject": change.subject,
        "classes": list(change.classes),
        **legend_json(change.legend, change.classes),
        "target_classes": list(change.targets),
        "total_ha": change.total_ha,
        "units": change.design.units,
        "excluded": plain_counts(change.design.excluded),
        **_figures(change.whole),
        "confidence": confidence_json(change.confidence),
        "design": design_json(change.design, language),
    }
    if change.of_events:
        data["event_class"] = change.targets[0] if len(change.targets) == 1 else None
        data["undated_units"] = change.undated_units
    else:
        data["unlabelled_units"] = {str(year): count for year, count in change.gaps.items()}
    if change.subregions:
        data["domains"] = {name: _figures(figures) or None for name, figures in change.subregions.items()}
    if change.mapped_dates:
        data["maps"] = _maps(change, language)
    return {**data, "run": run_json(run)}


def _figures(figures: ChangeFigures) -> Json:
    rates = figures.rates
    if figures.areas and figures.undated and rates:
        return {
            **_areas(figures.areas),
            "undated_ha": estimate_json(figures.undated),
            "years": {str(rate.period.first): {"area_ha": estimate_json(rate.area)} for rate in rates.steps},
            "periods": {rate.period.name: _rate(rate) for rate in rates.periods},
            **_contrast(rates),
        }
    if not figures.dates:
        return {}
    return {
        "dates": {str(year): _areas(areas) for year, areas in figures.dates.items()},
        "periods": {period.name: _transitions(each) for period, each in figures.transitions.items()},
        "target_loss": rates and {rate.period.name: _rate(rate) for rate in (*rates.steps, *rates.periods)},
        **_contrast(rates),
    }


def _areas(areas: Areas) -> Json:
    return {
        "units": areas.units,
        "area_ha": estimates_json(areas.by_class),
        "target_area_ha": areas.target and estimate_json(areas.target),
    }


def _transitions(found: Transitions) -> Json:
    return {
        "years": found.period.years,
        "units": found.units,
        "transitions_ha": {key: estimates_json(row) for key, row in found.cells.items()},
        "gain_ha": estimates_json(found.gain),
        "loss_ha": estimates_json(found.loss),
        "net_ha": estimates_json(found.net),
        "loss_ha_per_year": estimates_json(found.annual_loss),
    }


def _rate(rate: Rate) -> Json:
    return {
        "years": rate.period.years,
        "area_ha": estimate_json(rate.area),
        "area_ha_per_year": estimate_json(rate.annual),
    }


def _contrast(rates: Rates | None) -> Json:
    data: Json = dict.fromkeys(("contrast", "contrast_terms", "covariance_ha2"))
    if rates:
        names = [rate.period.name for rate in rates.periods]
        data["covariance_ha2"] = {"periods": names, "matrix": plain_matrix(rates.covariance)}
    if rates and rates.contrast:
        data["contrast"] = estimate_json(rates.contrast)
        data["contrast_terms"] = estimates_json(
            {"earlier": rates.periods[0].annual, "later": rates.periods[-1].annual}
        )
    return data


def _maps(change: ChangeEstimation, language: Language) -> Json:
    keys = change.classes
    dates = {
        str(year): {
            "name": each.name,
            "mapped_ha": dict(each.area_ha),
            "units_off_map": each.units_off_map,
            **assessment_json(each.assessment, language),
        }
        for year, each in change.mapped_dates.items()
    }
    periods = {
        period.name: {
            "transitions_ha": {key: dict(zip(keys, row)) for key, row in zip(keys, each.matrix_ha.tolist())},
            "mapped_ha": dict(each.area_ha),
            **assessment_json(each.assessment, language),
        }
        for period, each in change.mapped_changes.items()
    }
    return {"dates": dates, "periods": periods}
