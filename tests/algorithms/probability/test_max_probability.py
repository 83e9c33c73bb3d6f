import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsRasterLayer

from mapassay.core.geodata.lookup import Points
from mapassay.core.geodata.source import RasterSource
from mapassay.core.probability.stack.stack import ProbabilityStack, StackSource
from mapassay.core.progress import SILENT
from mapassay.tests.support.geodata import box, read_raster, row_hectares, tiled, write_layer, write_raster
from support.problems import refused, warned

LAYERS = ("OUTPUT", "OUTPUT_CLASS", "OUTPUT_SECOND", "OUTPUT_MARGIN", "OUTPUT_ENTROPY", "OUTPUT_ZONES")
DYNAMIC_WORLD = (
    "water",
    "trees",
    "grass",
    "flooded_vegetation",
    "crops",
    "shrub_and_scrub",
    "built",
    "bare",
    "snow_and_ice",
)


def pixels(*rows, dtype=np.float32):
    """One row of pixels, each given as its bands."""
    return np.array(rows, dtype).T[:, None, :]


def random_shares(bands, shape, seed=0):
    shares = np.random.default_rng(seed).dirichlet(np.full(bands, 0.3), shape)
    return np.moveaxis(shares, -1, 0).astype(np.float32)


def described(path, names=(), tags=()):
    dataset = gdal.Open(str(path), gdal.GA_Update)
    for number, name in enumerate(names, start=1):
        dataset.GetRasterBand(number).SetDescription(name)
    for number, (factor, offset) in enumerate(tags, start=1):
        dataset.GetRasterBand(number).SetScale(factor)
        dataset.GetRasterBand(number).SetOffset(offset)
    return path


def as_read(path):
    """With the scale tag applied, and NaN for nodata."""
    dataset = gdal.Open(str(path))
    band = dataset.GetRasterBand(1)
    values = band.ReadAsArray().astype(float)
    return np.where(values == band.GetNoDataValue(), np.nan, values * (band.GetScale() or 1))


@pytest.fixture
def rank(run, tmp_path):
    """Gives the run and all six layers."""

    def ranked(source=None, nodata=None, options=(), **parameters):
        if isinstance(source, np.ndarray):
            source = write_raster(tmp_path / "probs.tif", source, nodata=nodata, options=options)
        paths = {name: tmp_path / f"{name}.tif" for name in LAYERS}
        result = run("maxprobability", PROBABILITIES=source, **paths, **parameters)
        return result, {name: as_read(path) for name, path in paths.items()}

    return ranked


def assert_as_plain_numpy(layers, shares, valid=True):
    order = np.argsort(-shares, axis=0, kind="stable")
    first, second = np.take_along_axis(shares, order[:2], axis=0)
    expected = {
        "OUTPUT": first,
        "OUTPUT_CLASS": order[0] + 1,
        "OUTPUT_SECOND": order[1] + 1,
        "OUTPUT_MARGIN": first - second,
        "OUTPUT_ENTROPY": -(shares * np.log(np.where(shares > 0, shares, 1))).sum(axis=0)
        / np.log(len(shares)),
        "OUTPUT_ZONES": 1 + (first >= 0.5) + (first > shares.dtype.type(0.8)),
    }
    for name, values in expected.items():
        np.testing.assert_allclose(layers[name], np.where(valid, values, np.nan), atol=2e-6, err_msg=name)


def test_sits(rank, real):
    path = next((real / "sits_probs").glob("SENTINEL*.tif"))
    result, layers = rank(path)
    assert list(result.json["pixels"].values()) == [1275, 11470, 118086, 42778, 75444, 947]
    assert (result.json["ties"], result.json["scale"], result.warnings) == (657, 10000, [])
    assert_as_plain_numpy(layers, read_raster(path) / 10000)


def test_enmap(rank, real, tmp_path):
    path = real / "enmap_berlin" / "fraction_map_l3.tif"
    result, layers = rank(path)
    shares = read_raster(path)
    assert (result.json["excluded"], result.json["ties"]) == ({"nodata": 16842}, 666)
    assert_as_plain_numpy(layers, shares, shares[0] != -1)
    reopened = QgsRasterLayer(str(tmp_path / "OUTPUT_CLASS.tif"))
    names = [entry.label for entry in reopened.renderer().classes()]
    assert names == ["roof", "pavement", "low vegetation", "tree", "soil", "water"]


@pytest.mark.parametrize(
    ("top", "dtype", "step"),
    [
        (1, np.float32, 1e-7),
        (1, np.float64, 1e-7),
        (100, np.uint8, 1),
        (100, np.float32, 1e-5),
        (255, np.uint8, 1),
        (10000, np.uint16, 1),
        (10000, np.int16, 1),
        (10000, np.int32, 1),
    ],
)
def test_limits_are_exact_here_and_in_build_strata(rank, run, tmp_path, top, dtype, step):
    half = 128 if top == 255 else top / 2
    firsts = [half - step, half, top * 4 / 5, top * 4 / 5 + step]
    rests = [(top - first) // 2 if step == 1 else (top - first) / 2 for first in firsts]
    result, layers = rank(pixels(*((a, b, top - a - b) for a, b in zip(firsts, rests)), dtype=dtype))
    assert result.json["scale"] == top
    assert layers["OUTPUT_ZONES"].tolist() == [[1, 2, 2, 3]]
    shown = QgsRasterLayer(result.outputs["OUTPUT"])
    assert shown.dataProvider().block(1, shown.extent(), 4, 1).value(0, 2) == pytest.approx(0.8)
    strata = run(
        "buildstrata",
        MAP=tmp_path / "OUTPUT_CLASS.tif",
        PROBABILITY=result.outputs["OUTPUT"],
        BREAKS="0.5,0.8",
    )
    assert list(strata.json["pixels"].values()) == [1, 2, 1]


@pytest.mark.parametrize(
    ("stored", "tags"),
    [
        ((204, 51), [(0.003922, 0)] * 2),
        ((800, 200), [(0.001, 0)] * 2),
        ((900, 300), [(0.001, -0.1)] * 2),
        ((80, 200), [(0.01, 0), (0.001, 0)]),
    ],
)
def test_scale_tags(rank, tmp_path, stored, tags):
    path = described(write_raster(tmp_path / "tagged.tif", pixels(stored, dtype=np.uint16)), tags=tags)
    result, layers = rank(path)
    assert result.json["scale_from"] == "tag"
    assert (layers["OUTPUT"][0, 0], layers["OUTPUT_ZONES"][0, 0]) == (pytest.approx(0.8), 2)


@pytest.mark.parametrize("options", [(), tiled(64), (*tiled(512), "INTERLEAVE=BAND")])
def test_layouts_and_a_mask(rank, tmp_path, options):
    shares = random_shares(3, (600, 700))
    inside = np.zeros((600, 700), bool)
    inside[100:580, 30:520] = True
    mask = write_layer(tmp_path / "mask.gpkg", [box(100, 30, 580, 520)])
    result, layers = rank(shares, options=options, MASK=mask)
    assert_as_plain_numpy(layers, shares, inside)
    assert result.json["excluded"] == {"outside_mask": (~inside).sum()}
    first = shares.max(axis=0)[inside]
    assert result.json["histogram"]["pixels"] == np.histogram(first, 20, (0, 1))[0].tolist()
    assert result.json["mean_confidence"] == pytest.approx(first.mean(dtype=float))
    third = shares.argmin(axis=0)[inside][first <= np.float32(0.8)]
    assert {"".join(doubt["classes"]): doubt["pixels"] for doubt in result.json["doubts"]} == dict(
        zip(("23", "13", "12"), np.bincount(third))
    )


@pytest.mark.parametrize("fill", [0, np.nan, -9999, 255])
def test_an_almost_empty_export_with_no_nodata(rank, fill):
    values = np.full((3, 1100, 1600), fill, np.float32)
    values[:, -1, -2:] = [[70, 10], [20, 90], [10, 0]]
    result, layers = rank(values, options=tiled(256))
    assert (result.json["scale"], result.json["pixels"]) == (100, {"1": 1, "2": 1, "3": 0})
    assert sum(result.json["excluded"].values()) == np.isnan(layers["OUTPUT"]).sum() == 1100 * 1600 - 2


def test_nodata_in_some_bands(rank):
    sound = [(0.1, 0.2, 0.7)] * 3
    result, layers = rank(pixels((0.6, 0.4, -1), (0.3, -1, 0.2), (-1, -1, -1), *sound), nodata=-1)
    np.testing.assert_equal(layers["OUTPUT_CLASS"][0, :4], [1, np.nan, np.nan, 3])
    assert (result.json["excluded"], result.json["completed"]) == ({"nodata": 1, "incomplete": 1}, 1)
    assert warned(result.warnings, "incomplete_pixels") == {"count": 1}


def test_nodata_of_zero_is_a_probability_of_zero(rank):
    result, _ = rank(pixels((100, 0, 0), (0, 40, 60), (0, 0, 0), dtype=np.uint8), nodata=0)
    assert (result.json["pixels"], result.json["excluded"]) == ({"1": 1, "2": 0, "3": 1}, {"nodata": 1})


def test_a_fourth_byte_band_is_a_class_and_not_alpha(rank):
    result, _ = rank(pixels((255, 0, 0, 0), (0, 55, 0, 200), dtype=np.uint8))
    assert result.json["pixels"] == {"1": 1, "2": 0, "3": 0, "4": 1}


def test_a_real_alpha_band_is_no_class(rank):
    result, _ = rank(pixels((80, 10, 10, 255), (0, 55, 45, 255), (9, 1, 90, 0), dtype=np.uint8))
    assert (result.json["pixels"], result.json["excluded"]) == ({"1": 1, "2": 1, "3": 0}, {"nodata": 1})


def test_dynamic_world(rank, tmp_path):
    shares = random_shares(9, (20, 30))
    path = write_raster(
        tmp_path / "dw.tif", np.concatenate([shares, shares.argmax(axis=0)[None]], dtype=np.float32)
    )
    with refused("label_band", band=10):
        rank(path)
    assert rank(path, BANDS=list(range(1, 10)))[0].json["total_pixels"] == 600
    result, layers = rank(described(path, (*DYNAMIC_WORLD, "label")))
    assert result.json["classes"] == list("012345678")
    np.testing.assert_equal(layers["OUTPUT_CLASS"], shares.argmax(axis=0))


@pytest.mark.parametrize(
    ("top", "dtype"), [(1, np.float32), (1, np.float64), (100, np.uint8), (10000, np.uint16)]
)
def test_a_single_band(rank, top, dtype):
    values = np.array([[0, 10, 20, 50, 80, 100]]) * top / 100
    _, layers = rank(values.astype(dtype), CLASSES="1,0")
    assert layers["OUTPUT_CLASS"].tolist() == [[0, 0, 0, 1, 1, 1]]
    assert layers["OUTPUT_ZONES"].tolist() == [[3, 3, 2, 2, 2, 3]]
    np.testing.assert_allclose(layers["OUTPUT"], [[1, 0.9, 0.8, 0.5, 0.8, 1]], atol=1e-7)


def test_a_raster_for_each_class(rank, tmp_path):
    shares = random_shares(3, (20, 30))
    paths = [
        write_raster(tmp_path / f"{name}.tif", band) for name, band in zip(("crop", "bare", "wood"), shares)
    ]
    for given in (paths, [QgsRasterLayer(str(path), path.stem) for path in paths]):
        result, layers = rank(LAYERS=given)
        assert_as_plain_numpy(layers, shares)
        assert result.json["names"] == {"1": "crop", "2": "bare", "3": "wood"}


def test_some_bands_take_the_scale_of_all(rank):
    result, layers = rank(pixels((10, 60, 30), (50, 30, 20), dtype=np.uint8), BANDS="3,1", CLASSES="-5,70000")
    assert (result.json["scale"], layers["OUTPUT_CLASS"].tolist()) == (100, [[-5, 70000]])


@pytest.mark.parametrize("bands", [255, 300])
def test_many_bands(rank, tmp_path, bands):
    shares = random_shares(bands, (9, 40))
    shares[:, 0, 0] = np.arange(bands) == bands - 1
    assert_as_plain_numpy(rank(shares, OUTPUT_HTML=tmp_path / "report.html")[1], shares)


def test_true_areas_in_degrees(rank, tmp_path):
    transform, shares = (10, 0.5, 0, 70, 0, -0.5), random_shares(3, (60, 20))
    result, layers = rank(write_raster(tmp_path / "degrees.tif", shares, transform, "EPSG:4326"))
    hectares = row_hectares(transform, 60)[:, None]
    expected = [
        (hectares * (layers["OUTPUT_ZONES"] == zone) * (layers["OUTPUT_CLASS"] == 2)).sum()
        for zone in (1, 2, 3)
    ]
    assert list(result.json["class_zones"]["area_ha"]["2"].values()) == pytest.approx(expected, rel=1e-5)


def test_no_crs_and_names_that_look_like_markup(rank, tmp_path):
    path = described(
        write_raster(tmp_path / "bare.tif", random_shares(2, (4, 4)), None, None), ("<b>a", "b&c")
    )
    result, _ = rank(path, OUTPUT_HTML=tmp_path / "report.html")
    assert result.json["zones"]["area_ha"] is None
    assert "&lt;b&gt;a" in (tmp_path / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("values", "parameters", "code", "details"),
    [
        (pixels((2.5, -1.2, 0.3), (-3, 0.4, 1.1)), {}, "logits", {}),
        (pixels((2.5, -1.2, 0.3)), {"SCALE": "1"}, "not_a_probability", {"certain": 1}),
        (pixels((0.3, 0.2), (0.1, 0.6)), {}, "sums_fit_no_scale", {}),
        (pixels((0, 0), (0, 0)), {}, "no_probabilities", {}),
        (pixels((0, 0), (0, 0)), {"SCALE": "1"}, "no_probabilities", {}),
        (pixels((np.nan,)), {}, "no_probabilities", {}),
        (pixels((1,), (7,), dtype=np.uint8), {}, "unknown_scale", {"parameter": "SCALE"}),
        (pixels((0.3, 0.7)), {"CLASSES": "1,2,3"}, "class_count_differs", {"count": 2, "given": 3}),
        (pixels((0.3, 0.7)), {"CLASSES": "1,1"}, "not_distinct_whole_numbers", {"name": "CLASSES"}),
        (pixels((0.3, 0.7)), {"BANDS": [1, 5]}, "no_such_band", {"band": 5}),
        (pixels((0.3, 0.7)), {"LOW": 50, "HIGH": 80}, "bad_zone_limits", {"low": 50, "high": 80}),
        (None, {}, "one_probability_source_needed", {}),
    ],
)
def test_refusals_leave_nothing(rank, tmp_path, values, parameters, code, details):
    with refused(code, **details):
        rank(values, **parameters)
    assert not list(tmp_path.glob("OUTPUT*"))


def test_a_given_scale_accepts_sums_that_fall_short(rank):
    result, layers = rank(pixels((0.3, 0.2), (0.1, 0.6)), SCALE="1")
    assert (result.json["odd_sums"], layers["OUTPUT_CLASS"].tolist()) == (2, [[1, 2]])


def test_only_the_maximum(run, tmp_path):
    path = write_raster(tmp_path / "probs.tif", pixels((0.9, 0.1), (0.4, 0.6)))
    result = run("maxprobability", PROBABILITIES=path, OUTPUT=tmp_path / "max.tif", OUTPUT_JSON=None)
    assert (result.outputs["CONFIDENT_SHARE"], result.outputs["AMBIGUOUS_SHARE"]) == (0.5, 0)
    assert {path.name for path in tmp_path.glob("*.tif")} == {"probs.tif", "max.tif"}


def test_probabilities_at_points(tmp_path):
    shares = random_shares(3, (600, 700))
    shares[:, 5, 5], shares[:, 6, 6] = 0, (0.8, 0.1, 0.1)
    path = str(write_raster(tmp_path / "probs.tif", shares, options=tiled(256)))
    stack = ProbabilityStack.open(StackSource(tuple(RasterSource(path, band) for band in (1, 2, 3))), SILENT)
    rows, columns = np.array([[599, 6, 300, 5, -3], [699, 6, 20, 5, 1]])
    grid = stack.raster.grid
    found, missing = stack.at(Points(*grid.to_world(columns + 0.5, rows + 0.5), grid.crs), SILENT)
    np.testing.assert_allclose(found[:3], shares[:, rows[:3], columns[:3]].T, rtol=2e-7)
    assert found[1, 0] == 0.8
    assert np.isnan(found[3:]).all()
    assert (missing["nodata"].nonzero()[0].tolist(), missing["off_map"].nonzero()[0].tolist()) == ([3], [4])
