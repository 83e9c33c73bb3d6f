"""Which band of which file holds each date, each of its bands and its clouds."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ....errors import InputError
from ....geodata.bindings import gdal
from ....geodata.raster import Raster
from ....geodata.source import RasterSource
from ....limits import MAX_IMAGE_BANDS, MAX_IMAGE_DATES
from ....messages import Problem, first_few
from ....progress import Progress
from .dates import date_in, date_in_metadata, netcdf_date, without_date
from .stored import ChipLayout

_COLOURS = ("red", "green", "blue")


class _Band(NamedTuple):
    raster: Raster
    date: str  # empty if it has none
    name: str  # without the date; empty if it has none
    colour: str


class Scene(NamedTuple):
    """One image. A day may have several."""

    date: str
    repeat: int


@dataclass(frozen=True)
class Catalogue:
    layout: ChipLayout
    images: dict[tuple[int, int], Raster]  # by their place among the dates and the bands
    masks: dict[int, Raster]  # by their place among the dates
    warnings: tuple[Problem, ...]


def catalogue(
    imagery: Sequence[RasterSource], clouds: Sequence[RasterSource], pixels: int, progress: Progress
) -> Catalogue:
    bands = _bands_of(imagery, progress)
    _refuse_undated(bands)
    bands = _named(bands)
    scenes = _scenes([(band.date, band.name) for band in bands])
    in_order, names = sorted(set(scenes)), list(dict.fromkeys(band.name for band in bands))
    _refuse_too_many(len(in_order), len(names))
    place = {scene: index for index, scene in enumerate(in_order)}
    images = {(place[scene], names.index(band.name)): band.raster for scene, band in zip(scenes, bands)}
    tags = [[[1.0, 0.0] for _ in names] for _ in in_order]
    for (date, band), raster in images.items():
        tags[date][band] = list(raster.scale_tag)
    dtype = np.result_type(*{raster.dtype for raster in images.values()}).str
    layout = ChipLayout([scene.date for scene in in_order], names, _shown(bands, names), pixels, dtype, tags)
    masks = _masks(_bands_of(clouds, progress), list(dict.fromkeys(scenes))) if clouds else {}
    warnings = []
    if clouds and (unmasked := [scene.date for scene in in_order if scene not in masks]):
        warnings.append(
            Problem(
                "dates_without_clouds",
                "CLOUDS has no mask for these dates, so they count as clear: {dates}.",
                dates=first_few(unmasked),
            )
        )
    return Catalogue(layout, images, {place[scene]: mask for scene, mask in masks.items()}, tuple(warnings))


def _bands_of(sources: Sequence[RasterSource], progress: Progress) -> list[_Band]:
    bands: list[_Band] = []
    for source in dict.fromkeys(sources):
        progress.check()
        dataset = source.open()
        if len(bands) + dataset.RasterCount > MAX_IMAGE_DATES * MAX_IMAGE_BANDS:
            raise _too_many()
        items = dataset.GetMetadata()
        of_file = date_in_metadata({**items, **dataset.GetMetadata("IMAGERY")})
        of_file = of_file or date_in(Path(source.path).stem) or date_in(source.title)
        # A file of several rasters has no band, and is refused when its first is asked for.
        for number in range(1, max(dataset.RasterCount, 1) + 1):
            raster = Raster.of(dataset, replace(source, band=number, continuous=True))
            band = dataset.GetRasterBand(number)
            colour = gdal.GetColorInterpretationName(band.GetColorInterpretation()).lower()
            title, own = band.GetDescription(), band.GetMetadata()
            date = date_in(title) or date_in_metadata(own) or netcdf_date(own, items) or of_file
            if colour != "alpha" or dataset.RasterCount == 1:
                bands.append(_Band(raster, date, without_date(title), colour))
    return bands


def _refuse_undated(bands: Sequence[_Band]) -> None:
    for band in bands:
        if not band.date:
            raise InputError(
                "no_image_date",
                "Band {band} of '{name}' has no date in its name, its metadata or the file's name. Put a "
                "date such as 2020-06-30, or a year, in the name of the file or of each band.",
                band=band.raster.source.band,
                name=band.raster.source.name,
            )


def _named(bands: list[_Band]) -> list[_Band]:
    """Bands of the same name make one series."""
    by_date, by_file = defaultdict(list), defaultdict(list)
    for band in bands:
        by_date[band.date].append(band)
        by_file[band.raster.source.path].append(band)
    stems = {path: without_date(Path(path).stem) for path in by_file}
    # A file for each band: every date has the same few files, and they cover the same ground.
    parts = {frozenset(stems[band.raster.source.path] for band in day) for day in by_date.values()}
    is_split = len(parts) == 1 and len(min(parts)) > 1 and all(map(_same_ground, by_date.values()))
    named = []
    for path, own in by_file.items():
        unnamed = Counter(band.date for band in own if not band.name)
        # Where only some days repeat, those are further images. Where all do alike, they are bands.
        has_several = len(set(unnamed.values())) == 1 and max(unnamed.values()) > 1
        for band, (_, repeat) in zip(own, _scenes([(band.date, band.name) for band in own])):
            plain = stems[path] if is_split or len(set(stems.values())) == 1 else ""
            named.append(band._replace(name=band.name or (f"band {repeat + 1}" if has_several else plain)))
    names = {band.name for band in named}
    if len(names) > 1 and len({(band.date, band.name) for band in named}) == len(by_date):
        return [band._replace(name="value") for band in named]  # one band a date, however it is called
    return [band._replace(name=band.name or "value") for band in named]


def _same_ground(bands: Sequence[_Band]) -> bool:
    return len({band.raster.grid.bounds for band in bands}) == 1


def _scenes(dates_and_names: Sequence[tuple[str, str]]) -> list[Scene]:
    """A name that comes again on one day starts another image."""
    seen, scenes = Counter[tuple[str, str]](), []
    for date, name in dates_and_names:
        scenes.append(Scene(date, seen[date, name]))
        seen[date, name] += 1
    return scenes


def _shown(bands: Sequence[_Band], names: list[str]) -> list[int]:
    """The bands that are called red, green and blue, or are marked so; else the first three, or the first."""
    for by_colour in ({name.lower(): name for name in names}, {band.colour: band.name for band in bands}):
        chosen = [by_colour[colour] for colour in _COLOURS if colour in by_colour]
        if len(set(chosen)) == len(_COLOURS):
            return [names.index(name) for name in chosen]
    return [0, 1, 2] if len(names) >= len(_COLOURS) else [0]


def _masks(masks: Sequence[_Band], scenes: Sequence[Scene]) -> dict[Scene, Raster]:
    """By their dates. Masks that have none are taken in the order of the imagery."""
    if len(masks) == len(scenes) and not any(mask.date for mask in masks):
        return {scene: mask.raster for scene, mask in zip(scenes, masks)}
    _refuse_undated(masks)
    dated, days = _scenes([(mask.date, "") for mask in masks]), {scene.date for scene in scenes}
    matched = {scene: mask.raster for scene, mask in zip(dated, masks) if scene.date in days}
    if not matched or not matched.keys() <= set(scenes):
        raise InputError(
            "clouds_do_not_match",
            "CLOUDS needs one mask for each date of IMAGERY. Its dates are {masks}, and those of IMAGERY "
            "are {dates}.",
            masks=first_few(sorted(scene.date for scene in dated)),
            dates=first_few(sorted(scene.date for scene in scenes)),
        )
    return matched


def _refuse_too_many(dates: int, bands: int) -> None:
    if dates > MAX_IMAGE_DATES or bands > MAX_IMAGE_BANDS:
        raise _too_many()


def _too_many() -> InputError:
    return InputError(
        "too_many_images",
        "A form holds at most {dates:,} dates of {bands} bands each. Give fewer. If the bands of a file "
        "are different dates, put its date in the name of each.",
        dates=MAX_IMAGE_DATES,
        bands=MAX_IMAGE_BANDS,
    )
