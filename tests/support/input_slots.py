"""Every parameter that takes a raster, a table or a layer, with its clean content and the job that reads it.

A slot is an algorithm and a parameter. Its content names a raster of `SCENE`, a table of `TABLES` or a layer
of `write_inputs`, and the changes turn the algorithm's entry in `JOBS` into a job that needs the slot.
"""

from pathlib import Path
from typing import NamedTuple

from qgis.core import QgsProject, QgsRasterLayer

from .geodata import box, write_layer, write_raster
from .input_files import NAMES
from .jobs import DEGREES, JOBS, NODATA, RASTER_PARAMETERS, SCENE, filled, job, write_scene


class Slot(NamedTuple):
    algorithm: str
    name: str
    content: str
    changes: dict

    def __str__(self):
        return f"{self.algorithm}.{self.name}"

    def job(self, files, given):
        changes = {name: filled(value, files) for name, value in self.changes.items()}
        if self.name == "IMAGERY":
            given = _dated(given)
        if self.name in _REST_OF_LIST and self.algorithm != "arlatiles":
            given = [given, *filled(_REST_OF_LIST[self.name], files)]
        return job(self.algorithm, files, **{**changes, self.name: given})


_REST_OF_LIST = {
    "LAYERS": ["others"],
    "LABELS": ["relabels"],
    "MAPS": ["truth"],
    **{name: [] for name in ("ADJUDICATED", "EVIDENCE", "IMAGERY", "CLOUDS")},
}


def _dated(raster):
    """An image needs a date, and a layer's name can give one to any form."""
    layer = QgsRasterLayer(raster) if isinstance(raster, str) else raster
    layer.setName("image 2020")
    return QgsProject.instance().addMapLayer(layer) or raster


def _slots(name, content, algorithms, **changes):
    return [Slot(algorithm, name, content, changes) for algorithm in algorithms.split()]


_CELLS = [(row, column) for row in range(7, 48, 8) for column in range(1, 64, 9)]
CLASS_NAMES = (*NAMES, "Pasture")
TABLES = {
    "legend": [["code", "name"], *enumerate(CLASS_NAMES, start=1)],
    "strata": [["stratum", "area_ha"], [1, 2200.5], [2, 1100.25], [3, 400]],
    "two strata": [["stratum", "area_ha"], [1, 2200.5], [2, 1100.25]],
    "plan": [["stratum", "units"], [1, 7], [2, 5], [3, 4]],
    "questions": [
        ["field", "title", "choices"],
        ["use", CLASS_NAMES[0], "crops,trees"],
        ["seen", "Seen", "yes,no"],
    ],
    "matrix": [["map", 1, 2], [1, 40, 5], [2, 3, 30]],
    "answers": [["unit_id", "reference"], *([unit, 1 + unit % 3] for unit in range(1, 144))],
    "places": [
        ["lon", "lat", "reference"],
        *(
            [
                round(-70 + (column + 0.5) / 1000, 4),
                round(5 - (row + 0.5) / 1000, 4),
                SCENE["truth"][row, column],
            ]
            for row, column in _CELLS
        ),
    ],
}
TABLES["dated places"] = [
    ["lon", "lat", "ref_2010", "ref_2020"],
    *([lon, lat, SCENE["map"][cell], later] for cell, (lon, lat, later) in zip(_CELLS, TABLES["places"][1:])),
]
_MULTICLASS = {
    "MODE": "multiclass",
    "NEGATIVE": None,
    "LABEL_NEGATIVE": None,
    "POSITIVE": None,
    "LABEL_POSITIVE": None,
}
_MAP_ALONE = dict.fromkeys(("LATER_MAP", "PROBABILITY", "PROBABILITY_BAND", "BREAKS"))
_WITH_MASK = (
    "designsample estimatechange "
    "classareas plansample drawsample buildstrata estimate comparemaps maxprobability calibration reviewsites"
)

RASTER_SLOTS = [
    *(Slot(algorithm, name, JOBS[algorithm][name], {}) for algorithm, name in RASTER_PARAMETERS),
    *_slots(
        "LAYERS",
        "first",
        "maxprobability calibration",
        PROBABILITIES=None,
        REFERENCE_IGNORE="3",
        DESIGN="simple",
    ),
    *_slots("LATER_MAP", "truth", "designsample", TARGET_CLASSES="1>2"),
    *_slots("EVIDENCE", "first", "designsample", TARGET_CLASSES="1"),
    *_slots("EVIDENCE", "first", "buildstrata", LIKELY_CLASSES="1", **_MAP_ALONE),
    *_slots("QUANTITY", "chance", "buildstrata", **{**_MAP_ALONE, "BREAKS": "60,80"}),
    *_slots("MAPS", "map", "estimatechange"),
    *_slots("IMAGERY", "chance", "referenceform"),
    *_slots("CLOUDS", "cloud", "referenceform", IMAGERY=["image"]),
]
FOLDER_SLOTS = [
    Slot("arlatiles", name, content, {})
    for name, content in (
        ("PREDICTIONS", "map"),
        ("LABELS", "truth"),
        ("SECOND_PREDICTIONS", "truth"),
        ("CLOUD_MASKS", "cloud"),
    )
]
TABLE_SLOTS = [
    *_slots("LEGEND", "legend", f"{_WITH_MASK} referenceform mergelabels assessmatrix"),
    *_slots("LEGEND", "legend", "arla arlatiles", **_MULTICLASS),
    *_slots("REFERENCE_LEGEND", "legend", "comparemaps"),
    *_slots("STRATA_TABLE", "strata", "plansample estimate estimatechange calibration", STRATA=None),
    *_slots("STRATA_TABLE", "strata", "estimatequantity", STRATA=None, STRATUM_FIELD="reference"),
    *_slots("QUESTIONS", "questions", "referenceform"),
    *_slots("STRATA_TABLE", "two strata", "assessmatrix"),
    *_slots("MATRIX", "matrix", "assessmatrix"),
    *_slots("PLAN", "plan", "drawsample", SIZE=None),
    *_slots("SAMPLE", "places", "estimate estimatequantity calibration"),
    *_slots("SAMPLE", "dated places", "estimatechange"),
    *_slots("PILOT", "places", "plansample"),
    *_slots("LABELS", "answers", "mergelabels"),
    *_slots("ADJUDICATED", "answers", "mergelabels"),
]
LAYER_SLOTS = [
    *_slots("MASK", "areas", f"{_WITH_MASK} estimatequantity referenceform"),
    *_slots("REGIONS", "areas", "designsample buildstrata estimate estimatechange", REGION_FIELD="name"),
    *_slots("REFERENCE_POLYGONS", "areas", "comparemaps", REFERENCE=None),
    *_slots("TRAINING", "areas", "drawsample estimate"),
    *_slots("SAMPLE", "sample", "estimate estimatequantity calibration referenceform mergelabels"),
    *_slots("SAMPLE", "dated", "estimatechange"),
    *_slots("PILOT", "sample", "plansample"),
    *_slots("EXTEND", "drawn", "drawsample"),
    *_slots("LABELS", "labels", "mergelabels"),
    *_slots("ADJUDICATED", "sample", "mergelabels"),
]


def write_inputs(folder: Path):
    """The scene's files and polygons. The test adds "drawn", a sample from the scene's map."""
    files = write_scene(folder)
    files["image"] = str(
        write_raster(folder / "image_2020.tif", SCENE["chance"], DEGREES, "EPSG:4326", NODATA)
    )
    areas = [box(0, 0, 30, 20, DEGREES), box(10, 30, 48, 60, DEGREES)]
    files["areas"] = str(
        write_layer(folder / "areas.gpkg", areas, "EPSG:4326", unit_id=[1, 2], name=NAMES, reference=[1, 2])
    )
    return files


def tile_folder(folder: Path, content: str, first: str):
    """A folder with `first` as its tile a and a plain tile b. What else `first` needs stays outside it."""
    tiles = folder / "tiles"
    tiles.mkdir()
    write_raster(tiles / "b.tif", SCENE[content], DEGREES, "EPSG:4326", NODATA)
    path = Path(first)
    for file in path.parent.glob(f"{path.stem}.*"):
        text = file.read_bytes()
        if file.suffix == ".vrt":
            text = text.replace(b'relativeToVRT="1">', b'relativeToVRT="1">../')
        (tiles / file.name.replace(path.stem, "a")).write_bytes(text)
    return str(tiles)
