"""The counts of each of a few tiles, or why it was skipped."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any, NamedTuple

from ...errors import InputError
from ...geodata.grid import Grid, Window
from ...geodata.raster import Raster
from ...geodata.source import OpenFiles
from ..counting import swept, with_baselines
from ..findings import Reading
from ..pair import Coding, Pair
from ..request import ArlaRequest
from ..result import Skipped
from ..scoring.blocks import Block
from ..scoring.sweep import Sweep, Tally
from ..values import ValuesError
from .files import CLOUD, LABEL, PREDICTION, TileSource
from .pairing import Folder, Tile

_PIXELS_OF_A_SMALL_TILE = 512 * 512
# Stands in for a tile's CRS, which takes longer to look up than the tile takes to read.
_CRS_NOT_READ = 'LOCAL_CS["not read"]'


def first_grid(folders: Mapping[str, Folder], tiles: Sequence[Tile]) -> Grid:
    for tile in tiles[:-1]:
        with suppress(InputError):
            return Raster.open(_source(folders, tile, LABEL)).grid
    return Raster.open(_source(folders, tiles[-1], LABEL)).grid


def read_tiles(
    folders: Mapping[str, Folder], request: ArlaRequest, tiles: Sequence[Tile], files: OpenFiles
) -> list[Reading | Skipped]:
    reader = _Reader(request, files)
    for tile in tiles:
        files.check()
        with reader.skipping_if_unreadable(tile):
            reader.add(tile, _pair(folders, tile, request.coding))
    reader.count_small_tiles()
    return [reader.outcomes[tile.name] for tile in tiles]


class _SmallTile(NamedTuple):
    tile: Tile
    pair: Pair
    block: Block
    clouded: int


class _Reader:
    """Counts a large tile at once, and keeps small ones to count those that are alike together."""

    def __init__(self, request: ArlaRequest, files: OpenFiles) -> None:
        self._request, self._files = request, files
        self._alike: dict[tuple[Window, tuple[int, ...]], list[_SmallTile]] = {}
        self.outcomes: dict[str, Reading | Skipped] = {}

    @contextmanager
    def skipping_if_unreadable(self, tile: Tile) -> Iterator[None]:
        try:
            yield
        except ValuesError:
            raise
        except InputError as error:
            self.outcomes[tile.name] = Skipped(tile.files[PREDICTION].path.name, "unreadable", error.message)
        finally:
            self._files.close()

    def add(self, tile: Tile, pair: Pair) -> None:
        whole = Window(0, 0, pair.label.grid.width, pair.label.grid.height)
        if whole.pixels <= _PIXELS_OF_A_SMALL_TILE:
            small = _SmallTile(tile, pair, *pair.read(whole, self._files))
            if small.block.held_at_once:
                self._alike.setdefault((whole, small.block.codes), []).append(small)
                return
        scene = swept(pair, self._request, self._run)
        self._finish(tile, pair, scene.tally, scene.clouded)

    def count_small_tiles(self) -> None:
        for (whole, _), group in self._alike.items():
            sweep = Sweep(whole.height, whole.width, self._request.sizes, self._request.rule)
            step = group[0].block.held_at_once
            for some in (group[start : start + step] for start in range(0, len(group), step)):
                for small, counted in zip(some, sweep.count([small.block for small in some])):
                    with self.skipping_if_unreadable(small.tile):
                        self._finish(small.tile, small.pair, counted.tally, small.clouded)

    def _finish(self, tile: Tile, pair: Pair, tally: Tally, clouded: int) -> None:
        tally = with_baselines(tally, pair, self._request, self._run)
        self.outcomes[tile.name] = Reading.of(pair, tally, clouded)

    def _run(self, job: Callable[[Window, OpenFiles], Any], windows: Sequence[Window]) -> Iterator[Any]:
        for window in windows:
            self._files.check()
            yield job(window, self._files)
            if len(windows) > 1:
                self._files.release_blocks()


def _source(folders: Mapping[str, Folder], tile: Tile, role: str) -> TileSource:
    file, folder = tile.files[role], folders[role]
    return TileSource(
        str(file.path), folder.band, folder.ignore, title=file.path.name, siblings=file.siblings
    )


def _pair(folders: Mapping[str, Folder], tile: Tile, coding: Coding) -> Pair:
    sources = {role: _source(folders, tile, role) for role in folders}
    if len({source.placement() for source in sources.values()}) == 1:
        sources = {role: replace(source, crs=_CRS_NOT_READ) for role, source in sources.items()}
    return Pair.open(sources[PREDICTION], sources[LABEL], sources.get(CLOUD), coding)
