"""A planned sample as a table and as JSON."""

from __future__ import annotations

import numpy as np

from ...messages import ENGLISH, Language
from ...report.columns import Columns, key_column
from ...report.json_values import Json, plain_numbers, preamble, run_json
from ...report.run import Run
from ...sample.history import aim_columns
from .result import Outlook, Plan


def plan_columns(plan: Plan) -> Columns:
    keys = plan.strata.keys
    pixels, area_ha = _sizes(plan)
    whole = all(size is None or size % 1 == 0 for size in pixels)
    columns: Columns = {
        "stratum": key_column(keys),
        "name": (str, list(map(plan.strata.legend.name, keys))),
        "pixels": (int, [size and int(size) for size in pixels]) if whole else (float, pixels),
        "area_ha": (float, area_ha),
        "share": (float, list(plan.stratum_shares.values())),
    }
    if not plan.strata_are_classes:
        columns["map_class"] = (str, list(plan.map_class.values()))
    columns["units"] = (int, list(plan.chosen.units.values()))
    if plan.pilot:
        columns["more_units"] = (int, list(plan.more_units.values()))
    return {**columns, **aim_columns(plan.aim, len(keys))}


def plan_json(plan: Plan, run: Run, language: Language = ENGLISH) -> Json:
    strata, pilot = plan.strata, plan.pilot
    return {
        **preamble(plan.warnings, language),
        "subject": plan.subject,
        "target": plan.target,
        "target_margin": plan.target_margin,
        "target_classes": list(plan.target_classes),
        "confidence": {"level": plan.confidence.level, "z": plan.confidence.z},
        "fpc": plan.fpc,
        "size": plan.size,
        "formula_size": plan.formula_size,
        "allocation": plan.allocation,
        "min_per_stratum": plan.floor,
        **_outlook(plan.chosen),
        "more_size": plan.more_size if pilot else None,
        "more_units": plan.more_units if pilot else None,
        "pilot": {name: dict(column) for name, column in vars(pilot).items()} if pilot else None,
        "strata": {
            key: {
                "name": strata.legend.name(key),
                "map_class": plan.map_class[key],
                "pixels": pixels,
                "area_ha": area_ha,
                "share": share,
                "expected_users_accuracy": plan.expected_accuracy[key],
            }
            for (key, share), pixels, area_ha in zip(plan.stratum_shares.items(), *_sizes(plan))
        },
        "classes": list(plan.legend.declared),
        "names": dict(plan.legend.names),
        "expected_share": dict(plan.expected_share),
        "expected_area_ha": plan.expected_ha,
        "assumptions": list(map(language.text, plan.assumptions)),
        "allocations": {name: _outlook(outlook) for name, outlook in plan.outlooks.items()},
        "run": run_json(run),
    }


def _sizes(plan: Plan) -> tuple[list[float | None], list[float | None]]:
    def listed(sizes: np.ndarray | None) -> list[float | None]:
        return sizes.tolist() if sizes is not None and plan.has_strata else [None] * len(plan.strata.keys)

    return listed(plan.strata.pixels), listed(plan.strata.area_ha)


def _outlook(outlook: Outlook) -> Json:
    return {
        "units": dict(outlook.units),
        "se_overall_accuracy": outlook.overall_se,
        "margin_overall_accuracy": outlook.overall_margin,
        "relative_margin_area": plain_numbers(outlook.area_margin),
        "margin_users_accuracy": plain_numbers(outlook.users_margin),
        "margin_producers_accuracy": plain_numbers(outlook.producers_margin),
        "size_for_target": outlook.size_for_target,
        "margin_by_size": [list(point) for point in outlook.curve],
    }
