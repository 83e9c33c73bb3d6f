import numpy as np
import pytest
from osgeo import gdal

from support.geodata import read_raster, row_hectares

TINIGUA = "tinigua/Thematic - 2019-2020 change - Tinigua.tif"
MAPS = [
    TINIGUA,
    "congo_sepal/aa_test_congo.tif",
    "zion_nlcd/nlcd.tif",
    "zion_nlcd/nlcd2011.tif",
    "puerto_rico_nlcd/lc.tif",
    "sits_rondonia/PRODES_LANDSAT_AMZ_2000-08-01_2020-07-31_class_v20220606.tif",
    "sits_rondonia/SENTINEL2_MSI_20LNR_2020-06-04_2021-08-26_class_v1.tif",
    "enmap_berlin/landcover_map_l2.tif",
    "enmap_berlin/landcover_map_l3.tif",
    "gval_flood/benchmark_map_multi_categorical.tif",
    "gval_flood/benchmark_map_two_class_categorical.tif",
    "gval_flood/candidate_map_multi_categorical.tif",
    "gval_flood/candidate_map_two_class_categorical.tif",
    "sen1floods11/Spain_7370579_LabelHand.tif",
    "sen1floods11/Spain_7370579_QC.tif",
]


@pytest.mark.parametrize("name", MAPS)
def test_counts_and_areas_of_real_maps(run, real, name):
    dataset = gdal.Open(str(real / name))
    values, transform = dataset.ReadAsArray(), dataset.GetGeoTransform()
    hectares = np.full(len(values), abs(transform[1] * transform[5]) / 1e4)
    if dataset.GetSpatialRef().IsGeographic():
        hectares = row_hectares(transform, len(values))
    codes = [code for code in np.unique(values).tolist() if code != dataset.GetRasterBand(1).GetNoDataValue()]
    by_row = {str(code): (values == code).sum(axis=1) for code in codes}
    found = run("classareas", MAP=real / name).json
    assert found["pixels"] == {key: rows.sum() for key, rows in by_row.items()}
    assert found["area_ha"] == pytest.approx({key: rows @ hectares for key, rows in by_row.items()}, rel=1e-8)


@pytest.mark.parametrize(
    ("name", "code", "expected"),
    [
        ("zion_nlcd/nlcd.tif", "4", "Forest"),
        ("puerto_rico_nlcd/lc.tif", "42", "Evergreen Forest"),
        ("enmap_berlin/landcover_map_l3.tif", "1", "roof"),
    ],
)
def test_names_come_from_categories_attribute_tables_and_styles(run, real, name, code, expected):
    assert run("classareas", MAP=real / name).json["names"][code] == expected


def test_a_park_boundary_as_the_mask(run, real, tmp_path):
    folder, burnt = real / "zion_nlcd", tmp_path / "park.tif"
    dataset = gdal.Translate(str(burnt), str(folder / "nlcd.tif"))
    gdal.Rasterize(dataset, str(folder / "zion.gpkg"), burnValues=[0], inverse=True, bands=[1])
    dataset.FlushCache()
    codes, counts = np.unique(read_raster(burnt), return_counts=True)
    found = run("classareas", MAP=folder / "nlcd.tif", MASK=folder / "zion.gpkg").json
    assert found["pixels"] == {str(code): count for code, count in zip(codes[1:], counts[1:])}
    assert found["excluded"] == {"outside_mask": counts[0]}


@pytest.mark.parametrize(
    ("sample", "design", "overall", "area", "se"),
    [
        ("stratified", "stratified", 0.91445, 5829.38003, 712.02037),
        # The published errors of the unstratified samples have the correction (N - n) / (N - 1), divisor n.
        ("simple", "simple", 0.954, 7733.232, 1789.44313 * (500 / 499 * (1 - 1 / 2_386_800)) ** 0.5),
        ("systematic", "simple", 0.92042, 2973.17647, 1043.75051 * (578 / 577 * (1 - 1 / 2_386_800)) ** 0.5),
        ("simple", "stratified", 0.95353, 6151.51007, None),
        ("systematic", "stratified", 0.91875, 3410.03143, None),
    ],
)
def test_tinigua(run, real, sample, design, overall, area, se):
    found = run(
        "estimate",
        MAP=real / TINIGUA,
        SAMPLE=real / f"tinigua/{sample}_labelled.gpkg",
        DESIGN=design,
        FPC=design == "simple",
    ).json
    assert found["classes"] == ["1", "2", "5"]
    assert found["overall_accuracy"]["estimate"] == pytest.approx(overall, abs=5e-6)
    assert found["area_ha"]["2"]["estimate"] == pytest.approx(area, abs=1e-5)
    assert se is None or found["area_ha"]["2"]["se"] == pytest.approx(se, abs=1e-5)


def test_a_collect_earth_table_with_y_before_x(run, real):
    folder = real / "congo_sepal"
    found = run(
        "estimate",
        MAP=folder / "aa_test_congo.tif",
        SAMPLE=folder / "pts_congo_aa.csv",
        REFERENCE_FIELD="map_class",
        DESIGN="none",
    )
    assert (found.outputs["UNITS"], found.outputs["OVERALL_ACCURACY"]) == (296, 1)
