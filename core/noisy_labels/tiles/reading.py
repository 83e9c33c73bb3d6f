"""The counts of each of a few tiles, or why it was skipped, and the pictures of a tile."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from typing import Any

from ...errors import InputError
from ...geodata.bands import band_refusal, only_band
from ...geodata.grid import Grid, Window
from ...geodata.raster import Raster
from ...geodata.source import OpenFiles
from ..counting import swept, with_baselines
from ..findings import Findings
from ..pair import Coding, Pair
from ..request import ArlaRequest
from ..result import Picture, Skipped
from ..scene.drawing import pictures
from ..scoring.blocks import Block
from ..scoring.sweep import Sweep
from ..values import ValuesError
from .files import CLOUD, LABEL, PREDICTION, SECOND, TileSource
from .pairing import Folder, Tile
from .same_pixels import on_same_pixels

_PIXELS_OF_A_SMALL_TILE = 512 * 512
_PICTURE_SIDE = 200
# Stands in for a tile's CRS, which takes longer to look up than the tile takes to read.
_CRS_NOT_READ = 'LOCAL_CS["not read"]'
_BAND_PARAMETERS = {PREDICTION: "BAND", SECOND: "SECOND_BAND", LABEL: "LABEL_BAND", CLOUD: "CLOUD_BAND"}


def first_grid(folders: Mapping[str, Folder], tiles: Sequence[Tile]) -> Grid:
    for tile in tiles[:-1]:
        with suppress(InputError):
            return Raster.open(_source(folders, tile, LABEL)).grid
    return Raster.open(_source(folders, tiles[-1], LABEL)).grid


def read_tiles(
    folders: Mapping[str, Folder], request: ArlaRequest, tiles: Sequence[Tile], files: OpenFiles
) -> list[list[Findings] | Skipped]:
    """Each tile's findings by model.

    Small tiles that need no second reading wait, to be counted together with those that are alike.
    """
    found: dict[str, dict[int, Findings]] = {tile.name: {} for tile in tiles}
    skipped: dict[str, Skipped] = {}
    alike: dict[tuple[Sweep, tuple[int, ...], int], list[tuple[Block, Tile, Pair, int]]] = {}
    run = partial(_in_this_thread, files)
    for tile in tiles:
        files.check()
        try:
            pairs = _pairs(folders, tile, request.coding)
            whole = pairs[0].label.grid.whole
            for model, pair in enumerate(on_same_pixels(pairs)):
                if not request.has_baselines and whole.pixels <= _PIXELS_OF_A_SMALL_TILE:
                    block, clouded = pair.read(whole, files)
                    sweep = Sweep(whole.height, whole.width, request.sizes, request.rule)
                    if sweep.room_for(block) >= len(tiles):
                        waiting = alike.setdefault((sweep, block.codes, model), [])
                        waiting.append((block, tile, pairs[model], clouded))
                        continue
                scene = swept(pair, request, run)
                matrices = with_baselines(scene.matrices, pair, request, run)
                found[tile.name][model] = Findings.of(pair, matrices, scene.clouded)
        except ValuesError:
            raise
        except InputError as error:
            skipped[tile.name] = Skipped(tile.files[PREDICTION].path.name, "unreadable", error.message)
        finally:
            files.close()
    for (sweep, _, model), group in alike.items():
        for (_, tile, pair, clouded), matrices in zip(group, sweep.count_scenes([own[0] for own in group])):
            found[tile.name][model] = Findings.of(pair, matrices, clouded)
    return [skipped.get(name) or [own[model] for model in sorted(own)] for name, own in found.items()]


def draw_tile(
    folders: Mapping[str, Folder], request: ArlaRequest, codes: tuple[int, ...], tile: Tile, files: OpenFiles
) -> list[Picture]:
    """Pixel by pixel, for each model. Classes are numbered as in `codes`."""
    with closing(files):
        scenes = [
            swept(pair, request, partial(_in_this_thread, files), _PICTURE_SIDE)
            for pair in on_same_pixels(_pairs(folders, tile, request.coding))
        ]
    return [pictures(scene, codes, request.coding.binary)[0] for scene in scenes]


def _in_this_thread(
    files: OpenFiles, job: Callable[[Window, OpenFiles], Any], windows: Sequence[Window]
) -> Iterator[Any]:
    for window in windows:
        files.check()
        yield job(window, files)
        if len(windows) > 1:
            files.release_blocks()


def _source(folders: Mapping[str, Folder], tile: Tile, role: str) -> TileSource:
    file, folder = tile.files[role], folders[role]
    # The two models' files often have the same name.
    title = f"{folder.path.name}/{file.path.name}" if role == SECOND else file.path.name
    return TileSource(str(file.path), folder.band or 1, folder.ignore, title=title, siblings=file.siblings)


def _pairs(folders: Mapping[str, Folder], tile: Tile, coding: Coding) -> list[Pair]:
    sources = {role: _source(folders, tile, role) for role in folders}
    models = [role for role in (PREDICTION, SECOND) if role in folders]
    sources |= {role: replace(sources[role], continuous=coding.cutoff is not None) for role in models}
    for role, source in sources.items():
        band = folders[role].band or only_band(source)
        if band is None:
            raise ValuesError.of(band_refusal(source, _BAND_PARAMETERS[role]))
        sources[role] = replace(source, band=band)
    if len({source.placement() for source in sources.values()}) == 1:
        sources = {role: replace(source, crs=_CRS_NOT_READ) for role, source in sources.items()}
    return [Pair.open(sources[role], sources[LABEL], sources.get(CLOUD), coding) for role in models]
