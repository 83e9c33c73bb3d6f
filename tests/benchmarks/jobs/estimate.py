"""Estimate, 100,000 units in 50 classes and 50 strata"""

import numpy as np
from osgeo import ogr, osr

from .. import peers, rows
from ..routes import TEMPORARY, Call, through_processing

UNITS, CLASSES = 100_000, 50
TIMES_READING_LIMIT = 3


def write_inputs(bench):
    random = np.random.default_rng(bench.seed)
    stratum = random.integers(1, CLASSES + 1, UNITS)
    mapped, reference = (
        np.where(random.random(UNITS) < 0.8, stratum, random.integers(1, CLASSES + 1, UNITS))
        for _ in range(2)
    )
    sample, strata = bench.scratch / "fifty_classes.gpkg", bench.scratch / "fifty_strata.csv"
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


def measure(bench):
    sample, strata = write_inputs(bench)
    reading = peers.reading_features(bench, sample)
    yield rows.timed("reading the features' attributes", reading)
    inputs = {"SAMPLE": sample, "STRATA_TABLE": strata, "MAP_FIELD": "map", "STRATUM_FIELD": "stratum"}
    call = Call(
        "mapassay:estimate", inputs, {"OUTPUT": TEMPORARY, "OUTPUT_HTML": ".html", "OUTPUT_JSON": ".json"}
    )
    seconds = through_processing(bench, call)
    yield rows.multiple("ours: table, report and JSON", seconds, reading, "reading", TIMES_READING_LIMIT)
    with_errors = through_processing(bench, call.writing(OUTPUT_ERRORS=TEMPORARY))
    yield rows.multiple("with the errors layer too", with_errors, reading, "reading")
