"""Estimate, 100,000 units in 50 classes and 50 strata"""

import numpy as np
from osgeo import ogr, osr
from qgis.core import QgsVectorLayer

from .. import rows
from ..routes import TEMPORARY, Call, peak_memory, through_model, through_processing, through_qgis_process

UNITS, CLASSES = 100_000, 50
TIMES_READING_LIMIT = 3


def write_inputs(bench):
    random = np.random.default_rng(bench.seed)
    stratum = random.integers(1, CLASSES + 1, UNITS)
    mapped, reference = (
        np.where(random.random(UNITS) < 0.8, stratum, random.integers(1, CLASSES + 1, UNITS))
        for _ in range(2)
    )
    sample, strata = bench.new_path(".gpkg"), bench.new_path(".csv")
    sizes = enumerate(random.integers(10**4, 10**7, CLASSES), start=1)
    strata.write_text("stratum,area_ha\n" + "".join(f"{code},{size}\n" for code, size in sizes))
    crs = osr.SpatialReference()
    crs.ImportFromEPSG(32722)
    source = ogr.GetDriverByName("GPKG").CreateDataSource(str(sample))
    layer = source.CreateLayer("sample", crs, ogr.wkbPoint)
    for name in ("stratum", "map", "reference"):
        layer.CreateField(ogr.FieldDefn(name, ogr.OFTInteger))
    layer.StartTransaction()
    for *codes, x, y in np.column_stack(
        [stratum, mapped, reference, random.integers(4e5, 6e5, (UNITS, 2))]
    ).tolist():
        feature = ogr.Feature(layer.GetLayerDefn())
        for index, code in enumerate(codes):
            feature.SetField(index, code)
        feature.SetGeometry(ogr.CreateGeometryFromWkt(f"POINT ({x} {y})"))
        layer.CreateFeature(feature)
    layer.CommitTransaction()
    return str(sample), str(strata)


def read_features(path):
    layer = QgsVectorLayer(path)
    return [feature.attributes() for feature in layer.getFeatures()]


def measure(bench):
    sample, strata = write_inputs(bench)
    reading = bench.seconds(lambda: read_features(sample))
    yield rows.timed("reading the features' attributes", reading)
    inputs = {"SAMPLE": sample, "STRATA_TABLE": strata, "MAP_FIELD": "map", "STRATUM_FIELD": "stratum"}
    call = Call(
        "mapassay:estimate", inputs, {"OUTPUT": TEMPORARY, "OUTPUT_HTML": ".html", "OUTPUT_JSON": ".json"}
    )
    seconds = through_processing(bench, call)
    yield rows.multiple("ours: table, report and JSON", seconds, reading, "reading", TIMES_READING_LIMIT)
    with_errors = Call(call.algorithm, inputs, {**call.outputs, "OUTPUT_ERRORS": TEMPORARY})
    yield rows.multiple(
        "with the errors layer too", through_processing(bench, with_errors), reading, "reading"
    )
    yield rows.multiple("in a model", through_model(bench, call), seconds, "processing.run")
    yield rows.multiple(
        "qgis_process, net of a trivial run", through_qgis_process(bench, call), seconds, "processing.run"
    )
    yield peak_memory(bench, call)
