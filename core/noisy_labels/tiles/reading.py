"""The counts of each of a few tiles, or why it was skipped."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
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
from ..result import Skipped
from ..scoring.blocks import Block
from ..scoring.sweep import Sweep
from ..values import ValuesError
from .files import CLOUD, LABEL, PREDICTION, TileSource
from .pairing import Folder, Tile

_PIXELS_OF_A_SMALL_TILE = 512 * 512
# Stands in for a tile's CRS, which takes longer to look up than the tile takes to read.
_CRS_NOT_READ = 'LOCAL_CS["not read"]'
_BAND_PARAMETERS = {PREDICTION: "BAND", LABEL: "LABEL_BAND", CLOUD: "CLOUD_BAND"}


def first_grid(folders: Mapping[str, Folder], tiles: Sequence[Tile]) -> Grid:
    for tile in tiles[:-1]:
        with suppress(InputError):
            return Raster.open(_source(folders, tile, LABEL)).grid
    return Raster.open(_source(folders, tiles[-1], LABEL)).grid


def read_tiles(
    folders: Mapping[str, Folder], request: ArlaRequest, tiles: Sequence[Tile], files: OpenFiles
) -> list[Findings | Skipped]:
    """Small tiles that need no second reading wait, to be counted together with those that are alike."""
    outcomes: dict[str, Findings | Skipped] = {}
    alike: dict[tuple[Sweep, tuple[int, ...]], list[tuple[Block, Tile, Pair, int]]] = {}
    run = partial(_in_this_thread, files)
    for tile in tiles:
        files.check()
        try:
            pair = _pair(folders, tile, request.coding)
            whole = Window(0, 0, pair.label.grid.width, pair.label.grid.height)
            if not request.has_baselines and whole.pixels <= _PIXELS_OF_A_SMALL_TILE:
                block, clouded = pair.read(whole, files)
                sweep = Sweep(whole.height, whole.width, request.sizes, request.rule)
                if sweep.room_for(block) >= len(tiles):
                    alike.setdefault((sweep, block.codes), []).append((block, tile, pair, clouded))
                    continue
            scene = swept(pair, request, run)
            matrices = with_baselines(scene.matrices, pair, request, run)
            outcomes[tile.name] = Findings.of(pair, matrices, scene.clouded)
        except ValuesError:
            raise
        except InputError as error:
            outcomes[tile.name] = Skipped(tile.files[PREDICTION].path.name, "unreadable", error.message)
        finally:
            files.close()
    for (sweep, _), group in alike.items():
        for (_, tile, pair, clouded), matrices in zip(group, sweep.count_scenes([own[0] for own in group])):
            outcomes[tile.name] = Findings.of(pair, matrices, clouded)
    return [outcomes[tile.name] for tile in tiles]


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
    return TileSource(
        str(file.path), folder.band or 1, folder.ignore, title=file.path.name, siblings=file.siblings
    )


def _pair(folders: Mapping[str, Folder], tile: Tile, coding: Coding) -> Pair:
    sources = {role: _source(folders, tile, role) for role in folders}
    sources[PREDICTION] = replace(sources[PREDICTION], continuous=coding.cutoff is not None)
    for role, source in sources.items():
        band = folders[role].band or only_band(source)
        if band is None:
            raise ValuesError.of(band_refusal(source, _BAND_PARAMETERS[role]))
        sources[role] = replace(source, band=band)
    if len({source.placement() for source in sources.values()}) == 1:
        sources = {role: replace(source, crs=_CRS_NOT_READ) for role, source in sources.items()}
    return Pair.open(sources[PREDICTION], sources[LABEL], sources.get(CLOUD), coding)
