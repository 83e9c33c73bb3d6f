"""Which band is read, with which style, and in which values."""

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import (
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingModelParameter,
    QgsProcessingParameterRasterLayer,
    QgsProject,
    QgsRasterLayer,
    QgsRasterRange,
    QgsSingleBandGrayRenderer,
)

from mapassay.core import api
from support.geodata import landscape, point_at, write_layer, write_raster
from support.problems import refused
from support.raster_forms import styled_pair

MAPPED, TRUTH = landscape((20, 30))
YEARS = np.stack([TRUTH % 3 + 1, TRUTH, TRUTH, MAPPED]).astype(np.int16)


def pixels_of(values):
    return {str(code): count for code, count in zip(*np.unique(values, return_counts=True))}


def in_project(path):
    return QgsProject.instance().addMapLayer(QgsRasterLayer(str(path), path.stem))


@pytest.fixture(autouse=True)
def empty_project(qgis_app):
    yield
    QgsProject.instance().clear()


@pytest.fixture
def stack(tmp_path):
    dataset = gdal.Open(str(write_raster(tmp_path / "stack.tif", YEARS)), gdal.GA_Update)
    dataset.GetRasterBand(4).SetDescription("2020")
    dataset.FlushCache()
    return tmp_path / "stack.tif"


@pytest.fixture
def single(tmp_path):
    return write_raster(tmp_path / "single.tif", MAPPED)


def test_every_raster_parameter_has_a_band_with_no_default(provider):
    for algorithm in provider.algorithms():
        parameters = algorithm.parameterDefinitions()
        bands = [one for one in parameters if one.type() == "band"]
        rasters = {one.name() for one in parameters if one.type() == "raster"}
        assert {band.parentLayerParameterName() for band in bands} == rasters, algorithm.name()
        assert not any(band.defaultValue() for band in bands)


@pytest.mark.parametrize("count", [2, 3, 4])
@pytest.mark.parametrize("kind", [np.uint8, np.int16, np.float32])
def test_the_style_of_a_fresh_layer_chooses_no_band(run, tmp_path, count, kind):
    layer = in_project(write_raster(tmp_path / "stack.tif", YEARS[:count].astype(kind)))
    with refused("band_needed", parameter="BAND"):
        run("classareas", MAP=layer)


def test_a_colour_table_chooses_no_band(run, tmp_path):
    dataset = gdal.Open(str(write_raster(tmp_path / "two.tif", YEARS[:2].astype(np.uint8))), gdal.GA_Update)
    colours = gdal.ColorTable()
    colours.SetColorEntry(1, (0, 100, 0))
    dataset.GetRasterBand(1).SetColorTable(colours)
    del dataset
    with refused("band_needed"):
        run("classareas", MAP=in_project(tmp_path / "two.tif"))


@pytest.mark.parametrize(
    ("algorithm", "raster", "band", "others"),
    [
        ("classareas", "MAP", "BAND", ()),
        ("comparemaps", "REFERENCE", "REFERENCE_BAND", ("MAP",)),
        ("buildstrata", "LATER_MAP", "LATER_BAND", ("MAP",)),
        ("reviewsites", "PROBABILITY", "PROBABILITY_BAND", ()),
        ("arla", "CLOUD_MASK", "CLOUD_BAND", ("PREDICTION", "LABEL")),
        ("estimate", "STRATA", "STRATA_BAND", ("MAP",)),
        ("estimate", "SECOND_MAP", "SECOND_BAND", ("MAP",)),
    ],
)
def test_a_stack_is_refused_with_its_bands(run, tmp_path, stack, single, algorithm, raster, band, others):
    given = {**dict.fromkeys(others, single), raster: stack}
    if algorithm == "estimate":
        given["SAMPLE"] = write_layer(tmp_path / "points.gpkg", [point_at(1, 1)], reference=[1])
    with refused("band_needed", parameter=band, bands=["1", "2", "3", "4 (2020)"]):
        run(algorithm, **given)


def test_tiles_of_several_bands_need_their_band(run, tmp_path):
    folders = {"PREDICTIONS": tmp_path / "predictions", "LABELS": tmp_path / "labels"}
    for folder, values in zip(folders.values(), (YEARS, MAPPED)):
        folder.mkdir()
        write_raster(folder / "tile.tif", values)
    with refused("band_needed", parameter="BAND"):
        run("arlatiles", **folders)
    assert run("arlatiles", BAND=4, **folders).outputs["PRECISION"] == 1


def test_the_styled_band_is_read_and_reported_unless_another_is_named(run, tmp_path, stack):
    layer, report = in_project(stack), tmp_path / "report.html"
    layer.setRenderer(QgsSingleBandGrayRenderer(layer.dataProvider(), 4))
    assert run("classareas", MAP=layer, BAND=2).json["pixels"] == pixels_of(TRUTH)
    layer.saveNamedStyle(str(stack.with_suffix(".qml")))
    assert run("classareas", MAP=layer, OUTPUT_HTML=report).json["pixels"] == pixels_of(MAPPED)
    assert all(words in report.read_text("utf-8") for words in ("4 (2020)", "BAND=4"))
    QgsProject.instance().clear()
    assert run("classareas", MAP=stack).json["pixels"] == pixels_of(MAPPED)


def test_a_grey_picture_needs_no_band_unless_one_pixel_differs(tmp_path):
    grey = np.stack([MAPPED] * 3)
    assert api.class_areas(write_raster(tmp_path / "grey.tif", grey)).pixels == pixels_of(MAPPED)
    grey[2, -1, -1] = 9
    with refused("band_needed", parameter="band"):
        api.class_areas(write_raster(tmp_path / "years.tif", grey))
    assert api.class_areas(tmp_path / "years.tif", band=3).pixels == pixels_of(grey[2])


def test_the_style_beside_a_map_counts_as_a_path_as_a_layer_and_in_a_model(run, tmp_path):
    import processing

    pair = styled_pair(tmp_path)
    model, step = QgsProcessingModelAlgorithm(), QgsProcessingModelChildAlgorithm("mapassay:comparemaps")
    step.setChildId("step")
    for name in pair:
        model.addModelParameter(QgsProcessingParameterRasterLayer(name), QgsProcessingModelParameter(name))
        step.addParameterSources(name, [QgsProcessingModelChildParameterSource.fromModelParameter(name)])
    model.addChildAlgorithm(step)
    found = [
        processing.run(model, {name: str(path) for name, path in pair.items()})["CHILD_RESULTS"]["step"],
        run("comparemaps", **pair).outputs,
        run("comparemaps", **{name: in_project(path) for name, path in pair.items()}).outputs,
    ]
    assert [one["OVERALL_ACCURACY"] for one in found] == [0.75] * 3


@pytest.mark.parametrize(
    ("kind", "factor", "offset"),
    [(np.uint8, 0.1, 0), (np.int16, 1, -10), (np.int32, 0.1, -3), (float, -2, 0)],
)
def test_a_map_with_a_scale_tag_has_the_classes_that_qgis_shows(run, tmp_path, single, kind, factor, offset):
    stored = (MAPPED.astype(float) - offset) / factor
    stored = (stored if kind is float else stored.round()).astype(kind)
    stored[0] = 3  # nodata as stored, and a class as shown
    path = write_raster(tmp_path / "tagged.tif", stored, nodata=3)
    dataset = gdal.Open(str(path), gdal.GA_Update)
    dataset.GetRasterBand(1).SetScale(factor)
    dataset.GetRasterBand(1).SetOffset(offset)
    del dataset
    expected = pixels_of(MAPPED[1:])
    assert run("classareas", MAP=path).json["pixels"] == expected
    assert run("comparemaps", MAP=single, REFERENCE=path).outputs["OVERALL_ACCURACY"] == pytest.approx(1)
    assert run("arla", PREDICTION=single, LABEL=path).outputs["PRECISION"] == 1
    above = run(
        "arla",
        PREDICTION=path,
        LABEL=single,
        THRESHOLD=1.5,
        IGNORE="3",
        LABEL_POSITIVE="2",
        LABEL_NEGATIVE="1,3",
    )
    assert above.outputs["PRECISION"] == 1
    layer = in_project(path)
    layer.dataProvider().setUserNoDataValue(1, [QgsRasterRange(2, 2)])
    assert run("classareas", MAP=layer, IGNORE="1").json["pixels"] == {"3": expected["3"]}
