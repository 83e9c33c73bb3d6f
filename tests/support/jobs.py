"""One small job for each algorithm, and for each raster parameter the job that uses it."""

import numpy as np

from .geodata import landscape, point_at, write_layer, write_raster

NODATA = 255
DEGREES = (-70, 0.001, 0, 5, 0, -0.001)


def _scene():
    mapped, truth = landscape((48, 64))
    chance = np.random.default_rng(1).integers(40, 99, mapped.shape)
    rest = (100 - chance) // 2
    stack = np.stack([np.where(mapped == code, chance, rest) for code in (1, 2, 3)])
    scene = {"map": mapped, "truth": truth, "chance": chance, "stack": stack}
    scene.update(first=stack[0], others=100 - stack[0], cloud=chance > 90)
    scene = {name: values.astype(np.uint8) for name, values in scene.items()}
    for values in scene.values():
        values[..., :6, :9] = NODATA
    return scene


SCENE = _scene()
_WATER = {"POSITIVE": "2", "LABEL_POSITIVE": "2", "NEGATIVE": "1,3", "LABEL_NEGATIVE": "1,3"}
# A value that names a file of `write_scene` stands for it.
JOBS = {
    "classareas": {"MAP": "map"},
    "designsample": {"MAP": "map", "TARGET_CLASSES": "2", "SIZE": 160, "SEED": 1},
    "plansample": {"MAP": "map"},
    "drawsample": {"MAP": "map", "SIZE": 160, "SEED": 1},
    "buildstrata": {
        "MAP": "map",
        "LATER_MAP": "truth",
        "PROBABILITY": "chance",
        "PROBABILITY_BAND": 1,
        "BREAKS": "0.7",
    },
    "referenceform": {"SAMPLE": "points", "MAP": "map", "SEED": 1},
    "mergelabels": {"LABELS": ["labels", "relabels"], "MAP": "map"},
    "estimate": {"SAMPLE": "sample", "MAP": "map", "STRATA": "map", "SECOND_MAP": "truth", "SEED": 1},
    "estimatechange": {"SAMPLE": "dated", "MAP": "map", "STRATA": "map", "TARGET_CLASSES": "1"},
    "estimatequantity": {"SAMPLE": "sample", "MAP": "chance", "STRATA": "map", "SECOND_MAP": "first"},
    "comparemaps": {"MAP": "map", "REFERENCE": "truth"},
    "arla": {"PREDICTION": "map", "LABEL": "truth", "CLOUD_MASK": "cloud", "SEED": 1, **_WATER},
    "maxprobability": {"PROBABILITIES": "stack"},
    "calibration": {"SAMPLE": "sample", "PROBABILITIES": "stack", "MAP": "map", "STRATA": "map", "SEED": 1},
    "reviewsites": {
        "PROBABILITY": "chance",
        "MAP": "map",
        "PROBABILITY_BAND": 1,
        "MIN_AREA_HA": 0,
        "SEED": 1,
    },
    "assessmatrix": {"MATRIX": "matrix", "ROWS": "map"},
    "arlatiles": {"PREDICTIONS": "predicted", "LABELS": "labelled", "SEED": 1, **_WATER},
}
RASTER_PARAMETERS = [
    (algorithm, name)
    for algorithm, job in JOBS.items()
    for name, value in job.items()
    if isinstance(value, str) and value in SCENE and name != "ROWS"
]


def write_scene(folder):
    files = {
        name: write_raster(folder / f"{name}.tif", values, DEGREES, "EPSG:4326", NODATA)
        for name, values in SCENE.items()
    }
    cells = [(row, column) for row in range(7, 48, 4) for column in range(1, 64, 5)]
    points, ids = [point_at(*cell, DEGREES) for cell in cells], range(1, len(cells) + 1)
    files["points"] = write_layer(folder / "points.gpkg", points, "EPSG:4326", unit_id=ids)
    for name, source in (("sample", "truth"), ("labels", "truth"), ("relabels", "map")):
        labels = [str(SCENE[source][cell]) for cell in cells]
        files[name] = write_layer(folder / f"{name}.gpkg", points, "EPSG:4326", unit_id=ids, reference=labels)
    dates = {
        f"ref_{year}": [str(SCENE[source][cell]) for cell in cells]
        for year, source in ((2010, "map"), (2020, "truth"))
    }
    files["dated"] = write_layer(folder / "dated.gpkg", points, "EPSG:4326", unit_id=ids, **dates)
    for name, source in (("predicted", "map"), ("labelled", "truth")):
        files[name] = folder / name
        files[name].mkdir()
        for tile in "ab":
            write_raster(files[name] / f"{tile}.tif", SCENE[source], DEGREES, "EPSG:4326", NODATA)
    files["matrix"] = folder / "matrix.csv"
    files["matrix"].write_text("map,1,2\n1,40,5\n2,3,30\n")
    return {name: str(path) for name, path in files.items()}


def filled(value, files):
    return [files[item] for item in value] if isinstance(value, list) else files.get(value, value)


def job(algorithm, files, **changes):
    parameters = {
        name: value if name == "ROWS" else filled(value, files) for name, value in JOBS[algorithm].items()
    }
    return {**parameters, **changes}


def figures(result):
    """The headline numbers and, unless they are places or in the order of the pixels, the table's sums."""
    found = {name: value for name, value in result.outputs.items() if isinstance(value, (int, float))}
    layer = result.outputs["OUTPUT"]
    if not isinstance(layer, str) and not layer.isSpatial():
        for name, column in zip(
            layer.fields().names(), zip(*(row.attributes() for row in layer.getFeatures()))
        ):
            found[name] = sum(value for value in column if isinstance(value, (int, float)))
    return found
