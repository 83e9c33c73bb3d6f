"""ARLA for folders of tiles, each a patch."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np

from ...errors import InputError
from ...geodata.scan import scan
from ...legend import Legend
from ...messages import Language, Problem, first_few, tr
from ...progress import Progress
from ..findings import Findings, check_values, result_of
from ..pair import refuse_too_many
from ..request import ArlaRequest
from ..result import EVENTS, TILES, Comparison, Skipped, TileBootstrap, TilesResult
from ..scoring.scores import margins, scores
from .bootstrap import expanded_level, percentile_limits, replicated_scores
from .files import LABEL, PREDICTION, SECOND
from .pairing import Folder, Tile, event_names, paired
from .reading import draw_tile, first_grid, read_tiles

_TILES_A_TASK = 8
_FEWEST_UNITS, _FEWEST_UNITS_FOR_FULL_COVERAGE = 2, 30


@dataclass(frozen=True)
class BootstrapRequest:
    event_pattern: str
    unit: str
    level: float
    replicates: int
    seed: int


@dataclass
class _ModelCounts:
    """What is kept of one model's findings, as its tiles arrive."""

    role: str
    total: Findings
    margins: list[tuple[tuple[int, ...], np.ndarray]] = field(default_factory=list)  # with their codes
    no_prediction: list[int] = field(default_factory=list)

    def add(self, findings: Findings) -> None:
        if self.margins:
            self.total += findings
        refuse_too_many(self.total.matrices.codes)
        self.margins.append((findings.matrices.codes, margins(findings.matrices.by_setting)))
        self.no_prediction.append(int(findings.matrices.unpredicted.sum()))

    def by_tile(self) -> np.ndarray:
        pooled = self.total.matrices
        by_tile = np.zeros((len(self.margins), len(pooled.by_setting), 3, len(pooled.codes)))
        for place, (codes, values) in zip(by_tile, self.margins):
            place[..., np.searchsorted(pooled.codes, codes)] = values
        return by_tile


def score_tiles(
    folders: Mapping[str, Folder],
    request: ArlaRequest,
    resample: BootstrapRequest,
    legend: Legend,
    progress: Progress,
    language: Language,
    with_pictures: bool,
) -> TilesResult:
    if not 0 < resample.level < 1:
        raise InputError(
            "impossible_confidence", "CONFIDENCE is in per cent, above 0 and below 100. Give one such as 95."
        )
    tiles, skipped = paired(folders)
    _events(tiles, resample)  # to refuse before the work
    grid = first_grid(folders, tiles)
    request = request.completed(len(tiles) * grid.width * grid.height)

    models: list[_ModelCounts] = []
    scored, sizes = [], set()
    tasks = [tiles[start : start + _TILES_A_TASK] for start in range(0, len(tiles), _TILES_A_TASK)]
    outcomes = scan(partial(read_tiles, folders, request), tasks, progress.part(0, 0.9))
    for tile, outcome in zip(tiles, (outcome for some in outcomes for outcome in some)):
        if isinstance(outcome, Skipped):
            skipped.append(outcome)
            continue
        models = models or list(map(_ModelCounts, (PREDICTION, SECOND), outcome))
        for model, findings in zip(models, outcome):
            model.add(findings)
        scored.append(tile)
        sizes.add(outcome[0].pixels)
    if not models:
        raise InputError(
            "no_tile_scored", "No pair of tiles could be scored. {cause}", cause=skipped[-1].explanation
        )
    if not models[0].total.matrices.by_setting[0].any():
        raise InputError(
            "no_valid_tile",
            "No tile has a pixel that is valid in both prediction and label. Check their nodata, "
            "IGNORE, LABEL_IGNORE and the cloud masks.",
        )
    events, event_of = _events(scored, resample)

    def summary(model: _ModelCounts, progress: Progress) -> tuple[TilesResult, np.ndarray]:
        check_values(model.total, request)
        subject, by_tile = folders[model.role].path.resolve().name, model.by_tile()
        result = TilesResult(
            pooled=result_of(model.total, request, grid, subject, legend, language),
            names=tuple(tile.name for tile in scored),
            files=tuple((tile.files[model.role].path.name, tile.files[LABEL].path.name) for tile in scored),
            margins=by_tile,
            no_prediction=tuple(model.no_prediction),
            events=events,
            event_of=event_of,
            skipped=tuple(skipped),
            scores=scores(by_tile, request.coding.binary),
        )
        return _with_bootstrap(result, resample, progress)

    result, replicated = summary(models[0], progress.part(0.9, 0.93))
    warnings = [*_warnings(result, bool(request.subpatches) and len(sizes) > 1), *result.pooled.warnings]
    if SECOND in folders:
        try:
            second, second_replicated = summary(models[1], progress.part(0.93, 0.96))
        except InputError as error:
            raise InputError.of(_of_second_model(error.message)) from error
        comparison = _comparison(result, second, replicated, second_replicated)
        result = replace(result, comparison=comparison)
        own = *second.pooled.checked.warnings, *second.pooled.warnings
        warnings += [_of_second_model(warning) for warning in own if warning not in warnings]
    worst = [scored[tile] for tile in result.worst()] if with_pictures else []
    draw = partial(draw_tile, folders, request, models[0].total.matrices.codes)
    pictures = tuple(scan(draw, worst, progress.part(0.96, 1)))
    return replace(result, pooled=replace(result.pooled, warnings=tuple(warnings)), pictures=pictures)


def _comparison(
    first: TilesResult, second: TilesResult, first_replicated: np.ndarray, second_replicated: np.ndarray
) -> Comparison:
    limits = None
    if first.bootstrap:
        level = expanded_level(first.bootstrap.level, first.bootstrap.units)
        limits = percentile_limits(second_replicated - first_replicated, level)
    return Comparison(
        second, second.pooled.scores - first.pooled.scores, second.tile_mean - first.tile_mean, limits
    )


def _of_second_model(problem: Problem) -> Problem:
    return problem.with_values(problem=problem).reworded(tr("Second model: {problem}", problem=problem))


def _events(tiles: Sequence[Tile], resample: BootstrapRequest) -> tuple[tuple[str, ...], np.ndarray]:
    names = event_names([tile.name for tile in tiles], resample.event_pattern)
    if names is None:
        if resample.unit == EVENTS:
            raise InputError(
                "no_events",
                "The tiles' names show no events to resample. Give EVENT_PATTERN, or set BOOTSTRAP_UNIT "
                "to tiles.",
            )
        return (), np.zeros(len(tiles), int)
    events, event_of = np.unique(names, return_inverse=True)
    return tuple(events.tolist()), event_of


def _with_bootstrap(
    result: TilesResult, resample: BootstrapRequest, progress: Progress
) -> tuple[TilesResult, np.ndarray]:
    """Also returns the scores of the replicates."""
    used = result.scored_pixels > 0
    owners = np.flatnonzero(used) if resample.unit == TILES else result.event_of[used]
    distinct, units = np.unique(owners, return_inverse=True)
    if len(distinct) < _FEWEST_UNITS or not resample.replicates:
        return result, np.zeros(0)
    replicated = replicated_scores(
        result.margins[used],
        result.scores[used],
        units,
        result.pooled.binary,
        resample.replicates,
        resample.seed,
        progress,
    )
    limits = percentile_limits(replicated, resample.level)
    bootstrap = TileBootstrap(resample.unit, len(distinct), resample.level, resample.replicates, limits)
    return replace(result, bootstrap=bootstrap), replicated


def _warnings(result: TilesResult, uneven: bool) -> Iterator[Problem]:
    if result.skipped:
        yield Problem(
            "files_skipped",
            "Files that were not scored, because they are unmatched, ambiguous or unreadable: {count:,} "
            "({files}).",
            count=len(result.skipped),
            files=first_few((skipped.file for skipped in result.skipped), 5),
        )
    if empty := [name for name, pixels in zip(result.names, result.scored_pixels) if not pixels]:
        yield Problem(
            "empty_tiles",
            "Tiles with no pixel that is valid in both prediction and label: {count:,} ({names}).",
            count=len(empty),
            names=first_few(empty, 5),
        )
    if result.bootstrap and result.bootstrap.units < _FEWEST_UNITS_FOR_FULL_COVERAGE:
        yield Problem(
            "few_resampled",
            "The bootstrap has only {count} tiles or events to draw from, so its intervals are likely to be "
            "too narrow.",
            count=result.bootstrap.units,
        )
    if uneven:
        yield Problem(
            "unequal_tiles",
            "The tiles differ in size, and so do their subpatches. Sizes in pixels are those of the first "
            "tile. BLOCK_PIXELS gives all tiles the same.",
        )
