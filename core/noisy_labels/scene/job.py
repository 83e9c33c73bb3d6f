"""ARLA for one scene."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from ...geodata.aligned import no_overlap
from ...geodata.raster_legend import stored_legend
from ...geodata.scan import scan
from ...geodata.source import RasterSource
from ...legend import Legend
from ...messages import Language, Problem
from ...progress import Progress
from ..counting import swept, with_baselines
from ..findings import Findings, check_values, result_of
from ..pair import Pair, is_georeferenced
from ..request import ArlaRequest
from ..result import ArlaResult
from .drawing import pictures, write_rasters

_PICTURE_SIDE = 300


@dataclass(frozen=True)
class Sources:
    prediction: RasterSource
    label: RasterSource
    clouds: RasterSource | None = None


def score_scene(
    sources: Sources,
    request: ArlaRequest,
    legend: Legend,
    rasters: Mapping[str, Path],
    progress: Progress,
    language: Language,
) -> ArlaResult:
    pair = Pair.open(sources.prediction, sources.label, sources.clouds, request.coding)
    grid, binary = pair.label.grid, request.coding.binary
    request = request.completed(grid.width * grid.height, max(grid.width, grid.height))
    # Rough costs, in sweeps, for the progress bar.
    baselines = (0 if request.buffer_pixels is None else 1) + (0 if request.soft_sigma is None else 8)
    first, second = (cost / (1 + baselines + len(rasters)) for cost in (1, 1 + baselines))

    scene = swept(pair, request, partial(scan, progress=progress.part(0, first)), _PICTURE_SIDE)
    findings = Findings.of(pair, scene.matrices, scene.clouded)
    if not scene.matrices.by_setting[0].any():
        raise no_overlap(pair.prediction.raster, pair.label)
    check_values(findings, request)
    matrices = with_baselines(
        scene.matrices, pair, request, partial(scan, progress=progress.part(first, second))
    )
    if not binary:
        legend = legend.over(stored_legend(sources.label)).over(stored_legend(sources.prediction))
    result = result_of(
        replace(findings, matrices=matrices), request, grid, sources.prediction.name, legend, language
    )
    if rasters:
        write_rasters(pair, scene, result, rasters, progress.part(second, 1))
    warnings = result.warnings
    if is_georeferenced(grid) != is_georeferenced(pair.prediction.raster.grid):
        warnings += (
            Problem(
                "one_georeferenced",
                "Only one raster is georeferenced. They have the same size and were matched pixel by pixel.",
            ),
        )
    return replace(result, pictures=pictures(scene, matrices.codes, binary), warnings=warnings)
