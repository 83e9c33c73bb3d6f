import numpy as np
import pytest
from osgeo import gdal
from qgis.core import (
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputLayerDefinition,
    QgsProject,
    QgsRasterLayer,
)
from scipy.ndimage import distance_transform_edt

from mapassay.algorithms.bridge.writing.raster_outputs import continuous, style_file_text
from mapassay.core.geodata.source import RasterSource
from mapassay.core.geodata.strata_origin import read_origin
from support.geodata import box, landscape, read_layer, read_raster, tiled, write_layer, write_raster
from support.problems import codes, having, problems_in, refused, warned

CLASSES = landscape(shares=(0.9, 0.09, 0.01))[0]


@pytest.fixture
def map_path(tmp_path):
    return write_raster(tmp_path / "map.tif", CLASSES, nodata=0)


@pytest.fixture
def legend(tmp_path):
    path = tmp_path / "legend.csv"
    path.write_text("code,name,color\n1,Forest,#1b7837\n2,Crops <&>,#e6c229\n3,Loss,#d7191c\n")
    return path


def by_name(result):
    return {result.json["names"][key]: pixels for key, pixels in result.json["pixels"].items()}


def test_a_buffer_keeps_the_codes_of_what_it_leaves(run, map_path, legend, tmp_path):
    options = {"BUFFER_CLASSES": "loss", "BUFFER_INTO": "1", "BUFFER_PIXELS": 3}
    result = run("buildstrata", MAP=map_path, LEGEND=legend, OUTPUT_TABLE=tmp_path / "t.gpkg", **options)
    near = (distance_transform_edt(CLASSES != 3) <= 3) & (CLASSES == 1)
    assert np.array_equal(read_raster(result.outputs["OUTPUT"]), np.where(near, 4, CLASSES))
    assert [(row["stratum"], row["name"], row["map_class"]) for row in read_layer(tmp_path / "t.gpkg")] == [
        (1, "Forest · outside the buffer", "1"),
        (4, "Forest · within 3 px of Loss", "1"),
        (2, "Crops <&>", "2"),
        (3, "Loss", "3"),
    ]
    assert read_origin(RasterSource(result.outputs["OUTPUT"])).map_class == result.json["map_class"]
    assert result.json["colors"]["1"] == "#1b7837"
    assert len(set(result.json["colors"].values())) == 4


@pytest.mark.parametrize("grid", [{}, {"transform": (10, 0.1, 0, 70, 0, -0.1), "crs": "EPSG:4326"}])
def test_class_areas_of_the_output_agree(run, tmp_path, grid):
    built = run("buildstrata", MAP=write_raster(tmp_path / "m.tif", CLASSES, **grid), EDGE_PIXELS="1,2")
    counted = run("classareas", MAP=built.outputs["OUTPUT"]).json
    for part in ("pixels", "names", "colors"):
        assert counted[part] == built.json[part]
    assert counted["area_ha"] == pytest.approx(built.json["area_ha"], rel=1e-11)


def test_changes_count_pixels_of_one_date(run, tmp_path, legend):
    earlier = write_raster(tmp_path / "a.tif", np.uint8([[1, 1, 1, 1, 2, 0, 1, 0, 1]]), nodata=0)
    later = write_raster(tmp_path / "b.tif", np.uint8([[1, 1, 1, 2, 2, 1, 9, 9]]), nodata=9)
    result = run(
        "buildstrata",
        MAP=earlier,
        LATER_MAP=later,
        LEGEND=legend,
        BUFFER_CLASSES="Forest>*",
        BUFFER_INTO="1>1",
    )
    assert result.json["map_class"] == {"1": "1>1", "2": "1>1", "3": "1>2", "4": "2>2"}
    assert read_raster(result.outputs["OUTPUT"]).tolist() == [[1, 2, 2, 3, 4, 0, 0, 0, 0]]
    assert result.json["excluded"] == {"earlier_only": 2, "later_only": 1, "neither_date": 1}
    assert result.json["resampled"] == []
    assert warned(result.warnings, "one_date_only") == {"count": 3}
    assert warned(result.warnings, "tiny_strata") == {"least": 30, "count": 4}


@pytest.mark.parametrize(
    ("values", "tag"),
    [
        (np.float32([0.49, 0.5, 0.8, 0.81, 7]), None),
        (np.float64([0.49, 0.5, 0.8, 0.81, 7]), None),
        (np.uint8([49, 50, 80, 81, 7]), None),
        (np.uint8([127, 128, 204, 205, 7]), None),
        (np.uint8([127, 128, 204, 205, 7]), 0.003922),
        (np.uint16([4999, 5000, 8000, 8001, 7]), None),
        (np.int16([499, 500, 800, 801, 7]), 0.001),
    ],
)
def test_probabilities_are_exact_at_the_breaks(run, tmp_path, values, tag):
    probability = write_raster(tmp_path / "p.tif", values[None], nodata=7)
    if tag:
        dataset = gdal.Open(str(probability), gdal.GA_Update)
        dataset.GetRasterBand(1).SetScale(tag)
        del dataset
    result = run(
        "buildstrata",
        MAP=write_raster(tmp_path / "m.tif", np.ones((1, 5), np.uint8)),
        PROBABILITY=probability,
    )
    assert by_name(result) == {
        "Class 1 · p < 0.5": 1,
        "Class 1 · 0.5 ≤ p ≤ 0.8": 2,
        "Class 1 · p > 0.8": 1,
        "Class 1 · no probability": 1,
    }


@pytest.mark.parametrize("values", [[[-2.0, 0.5]], [[40, 90, 255]], [[300, 900]], [[[0.2]], [[0.8]]]])
def test_what_is_no_maximum_probability_is_refused(run, map_path, tmp_path, values):
    one_band = np.ndim(values) == 2
    with refused("unknown_scale", parameter="PROBABILITY_SCALE") if one_band else refused("band_needed"):
        run("buildstrata", MAP=map_path, PROBABILITY=write_raster(tmp_path / "p.tif", np.array(values)))


def test_all_options_combine(run, map_path, tmp_path):
    later = landscape(seed=1)[0]
    coarse = np.random.default_rng(2).integers(30, 101, (60, 70)).astype(np.uint8)
    polygons = [box(0, 0, 50, 150), box(40, 0, 90, 150), box(500, 0, 510, 9)]
    result = run(
        "buildstrata",
        MAP=map_path,
        LATER_MAP=write_raster(tmp_path / "later.tif", later),
        BUFFER_CLASSES="3>3",
        PROBABILITY=write_raster(tmp_path / "p.tif", coarse, (500_000, 60, 0, 4_000_000, 0, -60)),
        BREAKS="70",
        REGIONS=write_layer(tmp_path / "regions.gpkg", polygons, name=["North", "South", "Far"]),
        MASK=write_layer(tmp_path / "mask.gpkg", [box(0, 0, 110, 150)]),
    )
    seeds = (CLASSES == 3) & (later == 3)
    zone = np.pad((coarse > 70).astype(int).repeat(2, 0).repeat(2, 1), ((0, 0), (0, 10)), constant_values=2)
    region = np.broadcast_to(np.digitize(np.arange(120), [50, 90])[:, None], CLASSES.shape)
    near = (distance_transform_edt(~seeds[:110]) <= 2) & ~seeds[:110]
    parts = np.stack([part[:110].ravel() for part in (CLASSES, later, near, zone, region)])
    expected = np.unique(parts, axis=1, return_inverse=True)[1].ravel() + 1
    assert np.array_equal(read_raster(result.outputs["OUTPUT"])[:110].ravel(), expected)
    assert result.json["excluded"] == {"outside_mask": 1500}
    assert result.json["resampled"] == ["PROBABILITY"]
    assert warned(result.warnings, "overlapping_regions") == {"count": 1500}
    assert warned(result.warnings, "empty_regions") == {"names": ["Far"]}


@pytest.mark.parametrize(
    ("codes", "kind"),
    [((0, 255), "uint8"), ((-5, 3), "int16"), ((311, 523), "uint16"), ((0, 70_000), "uint32")],
)
def test_the_type_is_the_smallest_and_nodata_is_no_code(run, tmp_path, codes, kind):
    values = np.repeat(codes, 4)[None]
    result = run("buildstrata", MAP=write_raster(tmp_path / "m.tif", values), EDGE_CLASSES="*")
    strata = read_raster(result.outputs["OUTPUT"])
    assert strata.dtype == kind
    assert (strata != values).tolist() == [[False] * 3 + [True] * 2 + [False] * 3]
    assert len({*strata.ravel().tolist(), result.json["nodata"]}) == 5


@pytest.mark.parametrize("kind", [np.float32, np.int32, np.int16])
def test_the_maps_type_does_not_matter(run, tmp_path, kind):
    values = np.array([[1, 1, -9999, 2, 1, 257, 2]], kind)
    path = write_raster(tmp_path / "m.tif", values, nodata=-9999)
    result = run("buildstrata", MAP=path, IGNORE="257", EDGE_CLASSES="1")
    assert read_raster(result.outputs["OUTPUT"]).tolist() == [[1, 1, 0, 2, 3, 0, 2]]


def test_groups_are_merged_first(run, map_path, tmp_path):
    (tmp_path / "l.csv").write_text("code,name,group\n1,Forest,Green\n2,Crops,Green\n3,Loss,Loss\n")
    result = run("buildstrata", MAP=map_path, LEGEND=tmp_path / "l.csv", EDGE_CLASSES="green")
    assert by_name(result)["Green · edge 1 px"] == (distance_transform_edt(CLASSES != 3) == 1).sum()


@pytest.mark.parametrize(
    ("options", "code", "values"),
    [
        ({}, "no_strata_rule", {}),
        ({"BUFFER_PIXELS": "2"}, "parameter_needs_another", {"needed": "BUFFER_CLASSES"}),
        ({"BUFFER_CLASSES": "Swamp"}, "unknown_class", {"label": "Swamp"}),
        ({"BUFFER_CLASSES": "3", "BUFFER_INTO": "3"}, "nothing_to_buffer_into", {}),
        ({"BUFFER_CLASSES": "3", "BUFFER_PIXELS": "300"}, "bad_distance", {"name": "BUFFER_PIXELS"}),
        ({"EDGE_PIXELS": "0"}, "bad_distance", {"name": "EDGE_PIXELS", "limit": 100}),
    ],
)
def test_a_refusal_leaves_the_earlier_file(run, map_path, tmp_path, options, code, values):
    output = tmp_path / "out" / "strata.tif"
    output.parent.mkdir()
    output.write_bytes(b"earlier")
    with refused(code, **values):
        run("buildstrata", MAP=map_path, OUTPUT=output, **options)
    assert [file.read_bytes() for file in output.parent.iterdir()] == [b"earlier"]


def test_other_refusals(run, map_path, tmp_path):
    with refused("not_geotiff", file="strata.png"):
        run("buildstrata", MAP=map_path, EDGE_PIXELS="1", OUTPUT=tmp_path / "strata.png")
    with refused("unknown_change", label="3"):
        run("buildstrata", MAP=map_path, LATER_MAP=map_path, BUFFER_CLASSES="3")
    far = write_raster(tmp_path / "far.tif", CLASSES, (10, 0.001, 0, 50, 0, -0.001), "EPSG:4326")
    with refused(
        "no_overlap",
        first=having(west=500_000, east=504_500),
        second=having(west=10, east=pytest.approx(10.15)),
    ):
        run("buildstrata", MAP=map_path, LATER_MAP=far)
    first, second = (write_raster(tmp_path / f"{i}.tif", part) for i, part in enumerate(np.indices((60, 60))))
    with refused("too_many_strata", limit=2500):
        run("buildstrata", MAP=first, LATER_MAP=second)


def test_cancelling_while_writing_leaves_nothing(provider, tmp_path):
    path = write_raster(tmp_path / "m.tif", np.tile(CLASSES, (12, 12)), options=tiled(256))
    feedback = QgsProcessingFeedback()
    feedback.progressChanged.connect(lambda percent: percent > 40 and feedback.cancel())
    parameters = {"MAP": str(path), "EDGE_PIXELS": "2", "OUTPUT": str(tmp_path / "s.tif")}
    assert not provider.algorithm("buildstrata").run(parameters, QgsProcessingContext(), feedback)[1]
    assert "cancelled" in codes(problems_in(feedback.textLog()))
    assert list(tmp_path.iterdir()) == [path]


def test_it_is_styled_on_completion_and_when_opened_later(provider, map_path, legend):
    project, context, feedback = QgsProject(), QgsProcessingContext(), QgsProcessingFeedback()
    parameters = {"MAP": str(map_path), "LEGEND": str(legend), "EDGE_CLASSES": "1"}
    output = QgsProcessingOutputLayerDefinition("TEMPORARY_OUTPUT", project)
    results, _ = provider.algorithm("buildstrata").run({**parameters, "OUTPUT": output}, context, feedback)
    path = results["OUTPUT"]
    loaded = QgsRasterLayer(path, "", "gdal", QgsRasterLayer.LayerOptions(False))
    context.layerToLoadOnCompletionDetails(path).postProcessor().postProcessLayer(loaded, context, feedback)
    for layer in (loaded, QgsRasterLayer(path)):
        entries = layer.renderer().classes()
        assert [entry.label for entry in entries] == [
            "Forest · interior",
            "Forest · edge 1 px",
            "Crops <&>",
            "Loss",
        ]
        assert entries[3].color.name() == "#d7191c"


def test_a_continuous_style_file_is_read(qgis_app, map_path):
    map_path.with_suffix(".qml").write_text(
        style_file_text(continuous(1, 3, ["#000000", "#ff0000", "#ffffff"]))
    )
    layer = QgsRasterLayer(str(map_path))
    assert layer.renderer().shader().shade(2)[1:4] == (255, 0, 0)
