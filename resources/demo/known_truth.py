"""Count, draw, label and estimate on a generated landscape, then compare with its truth."""

from pathlib import Path

import numpy as np
from osgeo import gdal

from . import landscape
from .command import run
from .tables import print_table, write_csv

SAMPLE_SIZE = 1200


def show(folder: Path, seed: int) -> list[Path]:
    """Print the estimates beside the true areas, and return the reports."""
    print("A generated forest frontier, whose map misses much of the deforestation", flush=True)
    folder.mkdir(parents=True, exist_ok=True)
    land = landscape.generate(seed)
    map_path = landscape.write_raster(folder / "map.tif", land.mapped)
    truth_path = landscape.write_raster(folder / "truth.tif", land.truth)
    legend = write_csv(folder / "legend.csv", ["code", "name", "color"], landscape.LEGEND)
    sample = folder / "sample.gpkg"
    # The draw never replaces labels, but these are the last run's copies of the truth.
    sample.unlink(missing_ok=True)
    areas_report, sample_report, estimate_report = (
        folder / f"{name}.html" for name in ("class_areas", "sample", "estimate")
    )

    print("  1. classareas: measure the mapped classes", flush=True)
    mapped = run("classareas", areas_report, MAP=map_path, LEGEND=legend, OUTPUT=folder / "strata.csv")
    print(f"  2. drawsample: draw {SAMPLE_SIZE:,} pixels, stratified by mapped class", flush=True)
    run("drawsample", sample_report, MAP=map_path, LEGEND=legend, SIZE=SAMPLE_SIZE, SEED=seed, OUTPUT=sample)
    print("  3. label them from the truth, as an interpreter would from imagery", flush=True)
    label_from_truth(sample, land.truth)
    print("  4. estimate: correct the areas for the map's errors", flush=True)
    estimated = run(
        "estimate", estimate_report, SAMPLE=sample, MAP=map_path, LEGEND=legend, OUTPUT=folder / "classes.csv"
    )
    true = run(
        "classareas", folder / "truth.html", MAP=truth_path, LEGEND=legend, OUTPUT=folder / "truth.csv"
    )

    rows = []
    for code, name, _ in landscape.LEGEND:
        key = str(code)
        area = estimated["area_ha"][key]
        rows.append(
            [
                name,
                f"{mapped['area_ha'][key]:,.0f}",
                f"{area['estimate']:,.0f}",
                f"{area['lower']:,.0f} to {area['upper']:>6,.0f}",
                f"{true['area_ha'][key]:,.0f}",
            ]
        )
    print_table(["Hectares", "Mapped", "Estimated", "95% interval", "True"], rows)
    accuracy = estimated["overall_accuracy"]
    print(
        f"  Overall accuracy: estimated {accuracy['estimate']:.1%}"
        f" ({accuracy['lower']:.1%} to {accuracy['upper']:.1%}),"
        f" true {np.mean(land.mapped == land.truth):.1%}\n"
    )
    return [areas_report, sample_report, estimate_report]


def label_from_truth(sample: Path, truth: np.ndarray) -> None:
    to_pixel = gdal.InvGeoTransform(landscape.GEOTRANSFORM)
    dataset = gdal.OpenEx(str(sample), gdal.OF_VECTOR | gdal.OF_UPDATE)
    layer = dataset.GetLayer(0)
    units = list(layer)
    layer.StartTransaction()
    for unit in units:
        column, row = gdal.ApplyGeoTransform(to_pixel, *unit.GetGeometryRef().GetPoint_2D())
        unit.SetField("reference", str(truth[int(row), int(column)]))
        layer.SetFeature(unit)
    layer.CommitTransaction()
