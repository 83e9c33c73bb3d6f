"""ARLA's results as JSON and as tables."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..messages import ENGLISH, Language
from ..report.checks import checks_json
from ..report.columns import Columns, number_column
from ..report.json_values import Json, plain, preamble, run_json
from ..report.run import Run
from .result import (
    ARLA,
    BUFFER,
    CLASS_SCORES,
    PIXEL,
    SCORES,
    SOFT,
    ArlaResult,
    Comparison,
    ScoreLimits,
    SweepSetting,
    TilesResult,
)

_CELLS = ("tp", "fp", "fn", "tn")
# Column names are at most 10 characters, for Shapefiles.
_SHORT = {"precision": "prec", "recall": "rec", "accuracy": "acc"}


def arla_json(result: ArlaResult, run: Run, language: Language = ENGLISH) -> Json:
    return {**_pooled_json(result, _entries(result), language), "run": run_json(run)}


def tiles_json(result: TilesResult, run: Run, language: Language = ENGLISH) -> Json:
    figures, comparison = _model_json(result, language), result.comparison
    if comparison:
        figures["second"] = _model_json(comparison.second, language)
        figures["difference"] = _difference_json(comparison)
    return {**figures, "run": run_json(run)}


def _difference_json(comparison: Comparison) -> Json:
    pooled = comparison.second.pooled
    entries = [
        {
            **_setting(pooled, setting),
            **_named(comparison.pooled[row]),
            "tile_mean": _named(comparison.tile_mean[row]),
            "intervals": comparison.limits and _intervals(comparison.limits, row),
        }
        for row, setting in enumerate(pooled.settings)
    ]
    return _by_method(pooled, entries)


def _intervals(limits: ScoreLimits, row: int) -> Json:
    return {name: _spans(pairs[:, row], "lower", "upper") for name, pairs in limits._asdict().items()}


def _model_json(result: TilesResult, language: Language) -> Json:
    pooled, bootstrap, entries = result.pooled, result.bootstrap, _entries(result.pooled)
    for row, entry in enumerate(entries):
        entry["tile_mean"] = _named(result.tile_mean[row])
        entry["undefined_tiles"] = dict(zip(SCORES, result.undefined_tiles[row].tolist()))
        entry["intervals"] = bootstrap and _intervals(bootstrap.limits, row)
    rows = {PIXEL: 0, "shown": pooled.shown}
    events = {
        event: {
            "tiles": tiles,
            **{name: _named(result.event_scores[place, row]) for name, row in rows.items()},
            "tile_mean": {name: _named(result.event_tile_means[place, row]) for name, row in rows.items()},
            ARLA: [
                {**_setting(pooled, setting), **_named(values)}
                for setting, values in zip(pooled.settings, result.event_scores[place])
                if setting.method == ARLA
            ],
        }
        for place, (event, tiles) in enumerate(zip(result.events, result.event_tiles))
    }
    tiles = tile_columns(result)
    return {
        **_pooled_json(pooled, entries, language),
        "scores_are": "pooled",
        "tiles_scored": len(result.names),
        "skipped": [
            {"file": file, "reason": reason, "explanation": language.text(explanation)}
            for file, reason, explanation in result.skipped
        ],
        "bootstrap": bootstrap
        and {name: getattr(bootstrap, name) for name in ("unit", "units", "level", "replicates")},
        "events": events,
        "worst_tiles": [result.names[tile] for tile in result.worst()],
        "tiles": [dict(zip(tiles, values)) for values in zip(*(column for _, column in tiles.values()))],
    }


def setting_columns(result: ArlaResult) -> Columns:
    settings = result.settings
    size_column = "subpatches" if result.size_kind == "subpatches" else "block_px"
    return {
        "method": (str, [setting.method for setting in settings]),
        size_column: (int, [setting.size for setting in settings]),
        "sens_pct": number_column(plain(setting.sensitivity) for setting in settings),
        "size_px": number_column(plain(setting.pixels) for setting in settings),
        "size_m": number_column(map(result.metres, settings)),
        "pixels": (int, [round(total) for total in result.matrices.sum(axis=(1, 2)).tolist()]),
        **(_cell_columns(result.margins, float) if result.binary else {}),
        **_score_columns(result.scores, "{}", short=False),
    }


def pooled_columns(result: TilesResult) -> Columns:
    columns = setting_columns(result.pooled)
    if result.bootstrap:
        lower, upper = result.bootstrap.limits.pooled
        columns |= _score_columns(lower, "{}_lower") | _score_columns(upper, "{}_upper")
    undefined = _score_columns(result.undefined_tiles, "{}_undef")
    columns |= _score_columns(result.tile_mean, "{}_tmean")
    columns |= {name: (int, list(map(int, values))) for name, (_, values) in undefined.items()}
    if comparison := result.comparison:
        columns |= _score_columns(comparison.second.pooled.scores, "{}_2nd")
        columns |= _score_columns(comparison.pooled, "{}_diff")
        if comparison.limits:
            lower, upper = comparison.limits.pooled
            columns |= _score_columns(lower, "{}_dlow") | _score_columns(upper, "{}_dupp")
    return columns


def tile_columns(result: TilesResult) -> Columns:
    predictions, labels = zip(*result.files)
    return {
        "tile": (str, list(result.names)),
        "event": (str, list(map(result.event, range(len(result.names))))),
        "prediction": (str, list(predictions)),
        "label": (str, list(labels)),
        "pixels": (int, result.scored_pixels.astype(np.int64).tolist()),
        "no_pred": (int, list(result.no_prediction)),
        **(_cell_columns(result.margins[:, 0], int) if result.pooled.binary else {}),
        **_score_columns(result.scores[:, 0], "{}", short=False),
        **_score_columns(result.scores[:, result.pooled.shown], "arla_{}"),
        "arla_wrong": (int, result.wrong_pixels[:, result.pooled.shown].astype(np.int64).tolist()),
        **(_score_columns(result.comparison.second.scores[:, 0], "{}_2nd") if result.comparison else {}),
    }


def _pooled_json(result: ArlaResult, entries: Sequence[Json], language: Language) -> Json:
    coverage, keys = result.coverage, result.legend.declared
    return {
        **preamble(result.warnings, language),
        **checks_json(result.checked),
        "subject": result.subject,
        "mode": "binary" if result.binary else "multiclass",
        "classes": list(keys),
        "names": dict(result.legend.names),
        "priority": list(result.priority),
        "patch_pixels": result.patch_pixels,
        "pixel_metres": result.pixel_metres,
        "pixels": {
            "total": coverage.total,
            "scored": coverage.scored,
            "no_prediction": coverage.no_prediction,
            "no_label": coverage.no_label,
            "cloud": coverage.clouded,
        },
        "no_prediction_by_class": dict(zip(keys, coverage.unpredicted)),
        **_by_method(result, entries),
        "range": _spans(result.ranges, "lowest", "highest"),
        "shown": _setting(result, result.settings[result.shown]),
        "tendency": {
            trend.key: {
                "pixel": trend.tendency,
                "excess": plain(trend.excess),
                "changes": [{**_setting(result, setting), "to": now} for setting, now in trend.changes],
            }
            for trend in result.trends
        },
    }


def _by_method(result: ArlaResult, entries: Sequence[Json]) -> Json:
    by_method = {setting.method: entry for setting, entry in zip(result.settings, entries)}
    return {
        **{method: by_method.get(method) for method in (PIXEL, BUFFER, SOFT)},
        ARLA: [entry for setting, entry in zip(result.settings, entries) if setting.method == ARLA],
    }


def _entries(result: ArlaResult) -> list[Json]:
    entries = []
    for row, setting in enumerate(result.settings):
        kind = float if setting.method == SOFT else int
        entry = _setting(result, setting)
        if setting.method == BUFFER:
            entry["share_left_out"] = result.share_left_out(row)
        if result.binary:
            (tn, fn), (fp, tp) = result.matrices[row]
            entry |= dict(zip(_CELLS, map(kind, (tp, fp, fn, tn))))
        entry |= _named(result.scores[row])
        if not result.binary:
            entry["matrix"] = result.matrices[row].astype(kind).tolist()
            entry["by_class"] = {
                key: dict(zip(CLASS_SCORES, map(plain, values)))
                for key, values in zip(result.legend.declared, result.class_scores[row].T)
            }
        entries.append(entry)
    return entries


def _setting(result: ArlaResult, setting: SweepSetting) -> Json:
    if setting.method == ARLA:
        sizes = {"size_pixels": setting.pixels, "size_metres": result.metres(setting)}
        return {result.size_kind: setting.size, "sensitivity": setting.sensitivity, **sizes}
    names = {BUFFER: "buffer_pixels", SOFT: "soft_sigma"}
    return {names[setting.method]: setting.pixels} if setting.method in names else {}


def _named(values: np.ndarray) -> Json:
    return dict(zip(SCORES, map(plain, values.tolist())))


def _spans(limits: np.ndarray, *names: str) -> Json:
    return {score: dict(zip(names, map(plain, pair))) for score, pair in zip(SCORES, limits.T.tolist())}


def _score_columns(values: np.ndarray, pattern: str, short: bool = True) -> Columns:
    return {
        pattern.format(_SHORT.get(name, name) if short else name): number_column(column)
        for name, column in zip(SCORES, values.T.tolist())
    }


def _cell_columns(margins: np.ndarray, kind: type) -> Columns:
    right, predicted = margins[:, 0], margins[:, 1]
    cells = right[:, 1], predicted[:, 1] - right[:, 1], predicted[:, 0] - right[:, 0], right[:, 0]
    return {name: (kind, values.astype(kind).tolist()) for name, values in zip(_CELLS, cells)}
