"""Every algorithm on a student's clip, report included: what it adds to qgis_process's own start"""

import numpy as np
import processing

from ...support.geodata import label_from, landscape, write_raster
from .. import rows
from ..routes import Call, through_model, through_processing, through_qgis_process

SIDE = 600
MOST_ADDED_SECONDS = 0.3


def calls(bench):
    mapped, truth = (
        np.kron(values, np.ones((6, 6), np.uint8)) for values in landscape((SIDE // 6,) * 2, seed=bench.seed)
    )
    odds = np.random.default_rng(bench.seed).random((3, SIDE, SIDE)) + (
        mapped == np.arange(1, 4)[:, None, None]
    )
    stack = (odds / odds.sum(axis=0)).astype(np.float32)
    map_path, reference, probabilities, largest = (
        str(write_raster(bench.new_path(".tif"), values))
        for values in (mapped, truth, stack, stack.max(axis=0))
    )
    folders = bench.new_path(""), bench.new_path("")
    flood, label = (
        str(write_raster(folder.mkdir() or folder / "tile.tif", (values == 2).astype(np.uint8)))
        for folder, values in zip(folders, (mapped, truth))
    )
    sample, matrix = str(bench.new_path(".gpkg")), bench.new_path(".csv")
    processing.run("mapassay:drawsample", {"MAP": map_path, "OUTPUT": sample})
    label_from(sample, truth)
    matrix.write_text(",a,b\na,40,3\nb,7,50\n")
    jobs = {
        "classareas": ({"MAP": map_path}, ".csv"),
        "buildstrata": ({"MAP": map_path, "BUFFER_CLASSES": "3"}, ".tif"),
        "plansample": ({"MAP": map_path}, ".csv"),
        "drawsample": ({"MAP": map_path}, ".gpkg"),
        "referenceform": ({"SAMPLE": sample, "MAP": map_path}, ".gpkg"),
        "mergelabels": ({"LABELS": sample}, ".gpkg"),
        "estimate": ({"SAMPLE": sample, "MAP": map_path}, ".csv"),
        "assessmatrix": ({"MATRIX": str(matrix), "ROWS": "map"}, ".csv"),
        "comparemaps": ({"MAP": map_path, "REFERENCE": reference}, ".csv"),
        "arla": ({"PREDICTION": flood, "LABEL": label}, ".csv"),
        "arlatiles": ({"PREDICTIONS": str(folders[0]), "LABELS": str(folders[1])}, ".csv"),
        "maxprobability": ({"PROBABILITIES": probabilities}, ".tif"),
        "reviewsites": ({"PROBABILITY": largest}, ".gpkg"),
        "calibration": ({"SAMPLE": sample, "PROBABILITIES": probabilities}, ".csv"),
    }
    for name, (inputs, suffix) in jobs.items():
        report = {} if name == "referenceform" else {"OUTPUT_HTML": ".html"}
        yield name, Call(f"mapassay:{name}", inputs, {"OUTPUT": suffix, **report})


def measure(bench):
    for name, call in calls(bench):
        added = through_qgis_process(bench, call)
        others = f"run {through_processing(bench, call):.3f}, model {through_model(bench, call):.3f} "
        yield rows.Row(
            name, f"{added:.3f} s", others, f"under {MOST_ADDED_SECONDS} s", added < MOST_ADDED_SECONDS
        )
