"""A usual call of every algorithm, at any scale, with its floor and its fastest peer."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from . import inputs, peers, rasters
from .routes import TEMPORARY, Call

REPORT = {"OUTPUT_HTML": ".html"}
TABLE = {"OUTPUT": ".csv", **REPORT}
LAYER = {"OUTPUT": ".gpkg", **REPORT}
THREE_LAYERS = {"OUTPUT": ".tif", "OUTPUT_CLASS": ".tif", "OUTPUT_MARGIN": ".tif"}
RARE_CLASS, BUFFER_PIXELS = 8, 3
SENSITIVITIES, BLOCKS = (5, 10, 25, 50, 75), (8, 16, 32, 64, 128, 256)


class Scale(NamedTuple):
    side: int
    units: int
    tiles: int
    classes: int  # of a typed matrix


SMALL = Scale(600, 500, 5, 4)


def usual(side):
    return Scale(side, min(100_000, side**2 // 100), max(side**2 // 241_000, 1), 100)


def tenfold(scale):
    root = 10**0.5
    return Scale(round(scale.side * root), 10 * scale.units, 10 * scale.tiles, round(scale.classes * root))


@dataclass(frozen=True)
class Workload:
    call: Call
    decoding: Callable | None = None
    """Given the bench, the seconds that it takes to read the inputs and do nothing with them."""
    peer: tuple[str, Callable] | None = None


def listed(numbers):
    return ",".join(map(str, numbers))


def _decoding(*paths):
    return partial(peers.decoding, paths=paths)


def class_areas(path, **more):
    call = Call("mapassay:classareas", {"MAP": str(path), **more}, {"OUTPUT": TEMPORARY, **REPORT})
    return Workload(call, _decoding(path), ("gdalinfo -hist", partial(peers.gdal_histogram, path=path)))


def build_strata(path, rare=RARE_CLASS, **more):
    given = {"MAP": str(path), "BUFFER_CLASSES": str(rare), "BUFFER_PIXELS": str(BUFFER_PIXELS), **more}
    call = Call("mapassay:buildstrata", given, {"OUTPUT": ".tif", "OUTPUT_TABLE": TEMPORARY, **REPORT})
    peer = partial(peers.gdal_proximity, path=path, value=rare, distance=BUFFER_PIXELS)
    return Workload(call, _decoding(path), ("gdal_proximity", peer))


def design_sample(path, units):
    given = {"MAP": str(path), "TARGET_CLASSES": str(RARE_CLASS), "SIZE": units, "SEED": 1}
    outputs = {"OUTPUT": ".gpkg", "OUTPUT_STRATA": ".tif", "OUTPUT_HTML": ".html"}
    return Workload(Call("mapassay:designsample", given, outputs), _decoding(path))


def plan_sample(path, **more):
    return Workload(Call("mapassay:plansample", {"MAP": str(path), **more}, TABLE), _decoding(path))


def draw_sample(path, units=2000, **more):
    given = {"MAP": str(path), "SIZE": units, "SEED": 1, **more}
    return Workload(Call("mapassay:drawsample", given, LAYER), _decoding(path))


def compare_maps(mapped, reference, **more):
    given = {"MAP": str(mapped), "REFERENCE": str(reference), **more}
    call = Call("mapassay:comparemaps", given, {"OUTPUT": TEMPORARY, **REPORT})
    peer = partial(peers.whole_array_bincount, mapped=mapped, reference=reference)
    return Workload(call, _decoding(mapped, reference), ("NumPy bincount", peer))


def arla(prediction, label, **more):
    given = {"PREDICTION": str(prediction), "LABEL": str(label), "BLOCK_PIXELS": listed(BLOCKS)}
    given |= {"SENSITIVITY": listed(SENSITIVITIES), **more}
    call = Call("mapassay:arla", given, {"OUTPUT": TEMPORARY, **REPORT})
    peer = partial(peers.whole_array_arla, paths=(prediction, label), blocks=BLOCKS, shares=SENSITIVITIES)
    return Workload(call, _decoding(prediction, label), ("NumPy reshape", peer))


def arla_tiles(folders):
    given = {"PREDICTIONS": str(folders[0]), "LABELS": str(folders[1])}
    call = Call("mapassay:arlatiles", given, {"OUTPUT": TEMPORARY, "OUTPUT_TILES": TEMPORARY, **REPORT})
    return Workload(call, partial(peers.reading_tiles, folders=folders))


def max_probability(path, **more):
    call = Call("mapassay:maxprobability", {"PROBABILITIES": str(path), **more}, THREE_LAYERS)
    return Workload(call, _decoding(path), ("gdal raster calc", partial(peers.gdal_raster_calc, path=path)))


def review_sites(path, **more):
    call = Call("mapassay:reviewsites", {"PROBABILITY": str(path), **more}, LAYER)
    return Workload(call, _decoding(path), ("SciPy label", partial(peers.whole_array_label, path=path)))


def of_a_sample(algorithm, sample, outputs, rasters_read=(), **given):
    def decoding(bench):
        return peers.reading_features(bench, sample) + peers.decoding(bench, rasters_read)

    return Workload(Call(f"mapassay:{algorithm}", given, outputs), decoding)


def _typed_matrix(classes, seed):
    path = rasters.CACHE / f"matrix_{classes}_{seed}.csv"
    counts = np.random.default_rng(seed).poisson(1, (classes, classes)) + 50 * np.eye(classes, dtype=int)
    names = [f"class {number}" for number in range(classes)]
    lines = [listed(["", *names]), *(listed([name, *row]) for name, row in zip(names, counts))]
    path.write_text("\n".join(lines))
    return Workload(Call("mapassay:assessmatrix", {"MATRIX": str(path), "ROWS": "map"}, TABLE))


def every_algorithm(scale, seed):
    """A function for each, so that only the inputs of those that are run are generated."""
    side = scale.side
    cover, stack = partial(rasters.land_cover, side, seed), partial(inputs.probabilities, side // 2, seed)

    per_cent = partial(inputs.per_cent, side, seed)

    def sample(wrong_one_in=7):
        return str(inputs.sample(side, scale.units, seed, wrong_one_in))

    return {
        "designsample": lambda: design_sample(cover(), scale.units),
        "classareas": lambda: class_areas(cover()),
        "buildstrata": lambda: build_strata(cover()),
        "plansample": lambda: plan_sample(cover()),
        "drawsample": lambda: draw_sample(cover(), scale.units),
        "referenceform": lambda: of_a_sample(
            "referenceform",
            sample(None),
            {"OUTPUT": ".gpkg"},
            [cover()],
            SAMPLE=sample(None),
            MAP=str(cover()),
        ),
        "mergelabels": lambda: of_a_sample("mergelabels", sample(), LAYER, LABELS=[sample(), sample(5)]),
        "estimate": lambda: of_a_sample(
            "estimate", sample(), TABLE, [cover()], SAMPLE=sample(), MAP=str(cover())
        ),
        "estimatechange": lambda: of_a_sample(
            "estimatechange",
            sample(),
            TABLE,
            SAMPLE=sample(),
            DATE_FIELDS=["stratum", "reference"],
            PERIODS="2010-2020",
            TARGET_CLASSES="1",
        ),
        "estimatequantity": lambda: of_a_sample(
            "estimatequantity", sample(), TABLE, [per_cent()], SAMPLE=sample(), MAP=str(per_cent())
        ),
        "assessmatrix": lambda: _typed_matrix(scale.classes, seed),
        "comparemaps": lambda: compare_maps(cover(), inputs.shifted(cover())),
        "arla": lambda: arla(*inputs.flood(side, seed)),
        "arlatiles": lambda: arla_tiles(inputs.tile_folders(scale.tiles, seed)),
        "maxprobability": lambda: max_probability(stack()),
        "reviewsites": lambda: review_sites(per_cent()),
        "calibration": lambda: of_a_sample(
            "calibration", sample(), TABLE, [stack()], SAMPLE=sample(), PROBABILITIES=str(stack())
        ),
    }
