"""ARLA for folders of tiles, each a patch."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ...errors import InputError
from ...geodata.scan import scan
from ...legend import Legend
from ...messages import Language, Problem, first_few
from ...progress import Progress
from ..findings import check_values, result_of
from ..pair import refuse_too_many
from ..request import ArlaRequest
from ..result import EVENTS, TILES, Skipped, TileBootstrap, TilesResult
from ..scoring.scores import margins, scores
from .bootstrap import bootstrap_limits
from .files import LABEL, PREDICTION
from .pairing import Folder, Tile, event_names, paired
from .reading import first_grid, read_tiles

_TILES_A_TASK = 8
_FEWEST_UNITS, _FEWEST_UNITS_FOR_FULL_COVERAGE = 2, 30


@dataclass(frozen=True)
class BootstrapRequest:
    event_pattern: str
    unit: str
    level: float
    replicates: int
    seed: int


def score_tiles(
    folders: Mapping[str, Folder],
    request: ArlaRequest,
    resample: BootstrapRequest,
    legend: Legend,
    progress: Progress,
    language: Language,
) -> TilesResult:
    if not 0 < resample.level < 1:
        raise InputError(
            "impossible_confidence", "CONFIDENCE is in per cent, above 0 and below 100. Give one such as 95."
        )
    tiles, skipped = paired(folders)
    _events(tiles, resample)  # to refuse before the work
    grid = first_grid(folders, tiles)
    request = request.completed(len(tiles) * grid.width * grid.height)

    total, scored, counts, no_prediction = None, [], [], []
    tasks = [tiles[start : start + _TILES_A_TASK] for start in range(0, len(tiles), _TILES_A_TASK)]
    outcomes = scan(partial(read_tiles, folders, request), tasks, progress.part(0, 0.95))
    for tile, outcome in zip(tiles, (outcome for some in outcomes for outcome in some)):
        if isinstance(outcome, Skipped):
            skipped.append(outcome)
            continue
        total = outcome if total is None else total + outcome
        refuse_too_many(total.matrices.codes)
        scored.append(tile)
        counts.append((outcome.matrices.codes, outcome.pixels, margins(outcome.matrices.by_setting)))
        no_prediction.append(int(outcome.matrices.unpredicted.sum()))
    if total is None:
        raise InputError(
            "no_tile_scored", "No pair of tiles could be scored. {cause}", cause=skipped[-1].explanation
        )
    if not total.matrices.by_setting[0].any():
        raise InputError(
            "no_valid_tile",
            "No tile has a pixel that is valid in both prediction and label. Check their nodata, "
            "IGNORE, LABEL_IGNORE and the cloud masks.",
        )
    check_values(total, request)

    by_tile = np.zeros((len(scored), len(total.matrices.by_setting), 3, len(total.matrices.codes)))
    for place, (codes, _, values) in zip(by_tile, counts):
        place[..., np.searchsorted(total.matrices.codes, codes)] = values
    pooled = result_of(total, request, grid, folders[PREDICTION].path.resolve().name, legend, language)
    events, event_of = _events(scored, resample)
    result = TilesResult(
        pooled=pooled,
        names=tuple(tile.name for tile in scored),
        files=tuple((tile.files[PREDICTION].path.name, tile.files[LABEL].path.name) for tile in scored),
        margins=by_tile,
        no_prediction=tuple(no_prediction),
        events=events,
        event_of=event_of,
        skipped=tuple(skipped),
        scores=scores(by_tile, pooled.binary),
    )
    result = replace(result, bootstrap=_bootstrap(result, resample, progress.part(0.95, 1)))
    uneven = bool(request.subpatches) and len({pixels for _, pixels, _ in counts}) > 1
    return replace(result, pooled=replace(pooled, warnings=(*_warnings(result, uneven), *pooled.warnings)))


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


def _bootstrap(result: TilesResult, resample: BootstrapRequest, progress: Progress) -> TileBootstrap | None:
    used = result.scored_pixels > 0
    owners = np.flatnonzero(used) if resample.unit == TILES else result.event_of[used]
    distinct, units = np.unique(owners, return_inverse=True)
    if len(distinct) < _FEWEST_UNITS or not resample.replicates:
        return None
    limits = bootstrap_limits(
        result.margins[used],
        result.scores[used],
        units,
        result.pooled.binary,
        resample.level,
        resample.replicates,
        resample.seed,
        progress,
    )
    return TileBootstrap(resample.unit, len(distinct), resample.level, resample.replicates, limits)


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
