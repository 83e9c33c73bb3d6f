"""The rasters in a folder of tiles, and the names by which they pair with those of another."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ...errors import InputError
from ...geodata.bindings import gdal
from ...geodata.gdal_calls import GdalError, required
from ...geodata.source import RasterSource

PREDICTION, SECOND, LABEL, CLOUD = "prediction", "second_prediction", "label", "cloud"
_RASTER_SUFFIXES = frozenset({".tif", ".tiff", ".png", ".jp2", ".img", ".vrt", ".bmp", ".gif", ".asc"})
# Beside a raster of the same name, these are its polygons or its source.
_CONTAINER_SUFFIXES = frozenset({".gpkg", ".nc"})
# The words that tell a file's role. Most of the long ones are Sen1Floods11's.
_WORDS = {
    PREDICTION: "pred|preds|predicted|predictions?|probs?|probability|output|seg"
    "|s1hand|s2hand|s1otsulabelhand|jrcwaterhand",
    LABEL: "labelhand|labels?|lbl|gt|groundtruth|truth|ref|reference|target|annotation",
    CLOUD: "clouds?|cloudmask|scl|qa",
}
_ANY_WORD = "|".join([*_WORDS.values(), "masks?"])
_ENDINGS = re.compile(rf"(?:[-_. ](?:{_ANY_WORD}))+$", re.IGNORECASE)
_BEGINNINGS = re.compile(rf"^(?:(?:{_ANY_WORD})[-_. ])+", re.IGNORECASE)


@dataclass(frozen=True)
class TileFile:
    path: Path
    name: str  # without the words for its role
    role: str | None  # as far as those words tell
    siblings: tuple[str, ...]  # itself and its sidecar files


def tile_files(folder: Path, ending: str = "") -> list[TileFile]:
    """With an `ending`, only the files whose names have it before the extension."""
    try:
        names = sorted(path.name for path in folder.iterdir() if not path.name.startswith("."))
    except OSError as error:
        raise InputError(
            "folder_unreadable",
            "The folder '{path}' cannot be read. Check the path. ({cause})",
            path=str(folder),
            cause=error.strerror,
        ) from error
    families: dict[str, list[str]] = {}
    for name in names:
        for dot in re.finditer(r"\.", name):
            families.setdefault(name[: dot.start()], []).append(name)
    files = []
    for name in names:
        stem, _, suffix = name.rpartition(".")
        if stem and _is_tile(f".{suffix}", stem, families[stem]) and stem.lower().endswith(ending.lower()):
            files.append(TileFile(folder / name, *_name_and_role(stem, ending), tuple(families[stem])))
    return files


def _is_tile(suffix: str, stem: str, family: list[str]) -> bool:
    if suffix.lower() in _CONTAINER_SUFFIXES:
        return _RASTER_SUFFIXES.isdisjoint(name[len(stem) :].lower() for name in family)
    return suffix.lower() in _RASTER_SUFFIXES


def _name_and_role(stem: str, ending: str) -> tuple[str, str | None]:
    name = stem[: len(stem) - len(ending)].rstrip("-_. ") if ending else stem
    name = _BEGINNINGS.sub("", _ENDINGS.sub("", name)) or stem
    words = re.split("[-_. ]", stem.replace(name, " ", 1).lower())
    roles = (role for role, known in _WORDS.items() if any(re.fullmatch(known, word) for word in words))
    return name, next(roles, LABEL if {"mask", "masks"} & set(words) else None)


@dataclass(frozen=True)
class TileSource(RasterSource):
    """Opened once, by one thread, and with no search of its folder: for a tile, opening costs as much
    as reading.
    """

    siblings: tuple[str, ...] = ()
    _opened: list[Any] = field(default_factory=list, compare=False)

    def open(self) -> gdal.Dataset:
        if not self._opened:
            try:
                self._opened.append(
                    required(gdal.OpenEx, self.path, gdal.OF_RASTER, sibling_files=list(self.siblings))
                )
            except GdalError:
                self._opened.append(super().open())  # which says what is wrong
        return self._opened[0]

    def placement(self) -> tuple[Any, ...]:
        """Size and georeferencing, short of the CRS."""
        dataset = self.open()
        return dataset.RasterXSize, dataset.RasterYSize, self.inspected(dataset.GetGeoTransform)
