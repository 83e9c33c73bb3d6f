"""A map of over 2 ** 31 pixels, with the default integers of NumPy 1 on Windows."""

import importlib
import pkgutil
from collections import Counter

import numpy as np
import pytest
from osgeo import gdal, ogr

from mapassay import core
from mapassay.core.geodata.vectors.shapes import Outline, Shapes
from mapassay.core.probability.review_sites.patch_table import Patches
from mapassay.core.probability.review_sites.site_choice import SiteChoice
from support.geodata import UTM_30M, box, cell_of, landscape, read_layer, write_layer, write_raster
from support.jobs import JOBS, figures, job, write_scene
from support.windows import use_32_bit_integers

WIDTH, HEIGHT, SIDE = 32_768, 66_560, 128
TOP, LEFT = HEIGHT - SIDE, WIDTH - SIDE
CORNER = landscape((SIDE, SIDE))[0] + 2
AT_CORNER = (UTM_30M[0] + 30 * LEFT, 30, 0, UTM_30M[3] - 30 * TOP, 0, -30)


@pytest.fixture(autouse=True)
def _narrow(monkeypatch):
    for module in pkgutil.walk_packages(core.__path__, "mapassay.core."):
        importlib.import_module(module.name)
    use_32_bit_integers(monkeypatch)


def write_vrt(path, fill, *sources):
    """Each source is a file, with the row and column at which it starts."""
    placed = "".join(
        f"<SimpleSource><SourceFilename>{file}</SourceFilename>"
        f'<SrcRect xOff="0" yOff="0" xSize="{WIDTH - left}" ySize="{HEIGHT - top}"/>'
        f'<DstRect xOff="{left}" yOff="{top}" xSize="{WIDTH - left}" ySize="{HEIGHT - top}"/></SimpleSource>'
        for file, top, left in sources
    )
    path.write_text(
        f'<VRTDataset rasterXSize="{WIDTH}" rasterYSize="{HEIGHT}"><SRS>EPSG:32618</SRS>'
        f'<GeoTransform>{str(UTM_30M)[1:-1]}</GeoTransform><VRTRasterBand dataType="Byte" band="1">'
        f"<NoDataValue>{fill}</NoDataValue><HideNoDataValue>1</HideNoDataValue>{placed}"
        "</VRTRasterBand></VRTDataset>"
    )
    return path


@pytest.fixture
def corner(tmp_path):
    return write_raster(tmp_path / "corner.tif", CORNER, AT_CORNER)


@pytest.fixture
def national(tmp_path, corner):
    """Class 1 in the north, 2 in the south, and 3 to 5 in the last corner."""
    south = write_vrt(tmp_path / "south.vrt", 2)
    return write_vrt(tmp_path / "national.vrt", 1, (south, HEIGHT // 2, 0), (corner, TOP, LEFT))


@pytest.fixture
def mask(tmp_path):
    return write_layer(tmp_path / "mask.gpkg", [box(TOP, LEFT, HEIGHT, WIDTH)])


def test_a_mask_counts_the_right_pixels(run, national, mask, tmp_path):
    run("classareas", MAP=national, MASK=mask, OUTPUT=tmp_path / "areas.gpkg")
    assert [row["pixels"] for row in read_layer(tmp_path / "areas.gpkg")] == np.bincount(CORNER.ravel())[
        3:
    ].tolist()


@pytest.mark.parametrize(("design", "masked"), [("stratified", False), ("spread", False), ("spread", True)])
def test_each_unit_lies_in_its_stratum(run, national, mask, tmp_path, design, masked):
    path, sizes = tmp_path / "sample.gpkg", {"SIZE": 15, "MIN_PER_STRATUM": 3, "SEED": 1}
    run("drawsample", MAP=national, MASK=mask if masked else None, DESIGN=design, OUTPUT=path, **sizes)
    units, dataset = read_layer(path), gdal.Open(str(national))
    cells = [cell_of(unit["x"], unit["y"]) for unit in units]
    found = [dataset.ReadAsArray(int(column), int(row), 1, 1).item() for row, column in cells]
    assert found == [int(unit["stratum"]) for unit in units]
    assert set(found) == ({3, 4, 5} if masked else {1, 2, 3, 4, 5})
    assert min(Counter(found).values()) >= 3


def test_likelihood_strata_are_those_of_the_corner_alone(run, national, corner, mask, tmp_path):
    for name, source in (("whole", national), ("part", corner)):
        run("buildstrata", MAP=source, MASK=mask, LIKELY_CLASSES="5", OUTPUT=tmp_path / f"{name}.tif")
    whole, part = (gdal.Open(str(tmp_path / f"{name}.tif")) for name in ("whole", "part"))
    assert len(np.unique(part.ReadAsArray())) > 3
    assert (whole.ReadAsArray(LEFT, TOP, SIDE, SIDE) == part.ReadAsArray()).all()


def test_review_sites_are_those_of_the_corner_alone(run, tmp_path, mask):
    chance = np.full((SIDE, SIDE), 99, np.uint8)
    chance[10:31, 40:61] = 30
    part = write_raster(tmp_path / "chance.tif", chance, AT_CORNER)
    whole = write_vrt(tmp_path / "chance.vrt", 99, (part, TOP, LEFT))
    run("reviewsites", PROBABILITY=whole, MASK=mask, SEED=1, OUTPUT=tmp_path / "sites.gpkg")
    (site,) = read_layer(tmp_path / "sites.gpkg")
    assert cell_of(site["x"], site["y"]) == (TOP + 20, LEFT + 50)


def test_many_points_find_their_polygons():
    squares = [ogr.CreateGeometryFromWkt(box(row, 0, row + 1, 1, (0, 1, 0, 0, 0, 1))) for row in range(5000)]
    outline = Outline.of(Shapes(tuple(bytes(square.ExportToWkb()) for square in squares), ""), "")
    y = (np.arange(500_000) + 0.5) / 100
    points, shapes = outline.containing(np.full(len(y), 0.5), y)
    assert len(points) == len(y)
    assert (shapes == points // 100).all()


@pytest.mark.parametrize("algorithm", JOBS)
def test_no_small_job_depends_on_the_width_of_integers(run, tmp_path, monkeypatch, algorithm):
    parameters = job(algorithm, write_scene(tmp_path))
    narrow = figures(run(algorithm, **parameters))
    monkeypatch.undo()
    assert narrow == pytest.approx(figures(run(algorithm, **parameters)), nan_ok=True)


def test_the_choice_of_sites_goes_on_past_a_shortlist_of_large_patches():
    place = np.arange(8)
    patches = Patches(0 * place, place, place, 2**31 + place, place, place)
    assert SiteChoice(5, 1, None, most_listed=2).choose(lambda: [patches]).place.tolist() == [7, 6, 5, 4, 3]
