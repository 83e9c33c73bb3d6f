"""Whatever goes wrong, the error is clear, nothing is half written and earlier files survive."""

import gc
import shutil
import signal
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import (
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProject,
    QgsRasterLayer,
)
from qgis.PyQt.QtCore import QLockFile

from support.geodata import box, read_layer, read_raster, write_layer, write_raster
from support.jobs import JOBS, RASTER_PARAMETERS, SCENE, job, write_scene
from support.problems import codes, mentioning, problems_in, refused

ENDINGS = {"sink": ".gpkg", "rasterDestination": ".tif", "folderDestination": ""}


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    yield write_scene(tmp_path_factory.mktemp("scene"))
    gc.collect()  # a layer that outlives QGIS crashes Python as it ends


def every_output(provider, algorithm, folder):
    return {
        output.name(): str(folder / output.name().lower())
        + ENDINGS.get(output.type(), f".{output.defaultFileExtension()}")
        for output in provider.algorithm(algorithm).destinationParameterDefinitions()
        if output.name() not in ("OUTPUT_DOMAINS", "OUTPUT_REGIONS")
    }


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@contextmanager
def room_for(size):
    """No file can grow beyond this, as on a full disk."""
    resource = pytest.importorskip("resource")
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


@pytest.mark.parametrize("algorithm", JOBS)
def test_a_cancel_or_a_folder_that_cannot_be_made_leaves_nothing(run, provider, files, tmp_path, algorithm):
    parameters = job(algorithm, files, **every_output(provider, algorithm, tmp_path / "new"))
    feedback = QgsProcessingFeedback()
    feedback.cancel()
    assert not provider.algorithm(algorithm).create().run(parameters, QgsProcessingContext(), feedback)[1]
    assert "cancelled" in codes(problems_in(feedback.textLog()))
    assert not contents(tmp_path)
    (tmp_path / "new").write_text("a file")
    with refused("cannot_write"):
        run(algorithm, **parameters)
    assert contents(tmp_path) == {tmp_path / "new": b"a file"}


@pytest.mark.parametrize("missing", [3, 0.6])
@pytest.mark.parametrize(
    ("algorithm", "output", "name"),
    [
        *(
            ("drawsample", "OUTPUT", f"a.{ending}")
            for ending in ("gpkg", "csv", "shp", "geojson", "xlsx", "ods")
        ),
        ("classareas", "OUTPUT_HTML", "a.html"),
        ("buildstrata", "OUTPUT", "a.tif"),
        ("maxprobability", "OUTPUT", "a.tif"),
        ("referenceform", "OUTPUT_FOLDER", "copies"),
    ],
)
def test_a_full_disk_is_an_error_and_the_earlier_file_survives(
    run, files, tmp_path, algorithm, output, name, missing
):
    parameters = job(algorithm, files, **{"OUTPUT_JSON": None, output: tmp_path / name})
    if output == "OUTPUT_FOLDER":
        parameters.update(INTERPRETERS="A,B", OUTPUT=tmp_path / "form.gpkg")
    run(algorithm, **parameters)
    before = contents(tmp_path)
    size = max(len(content or "") for content in before.values())
    room = size - missing if missing > 1 else int(size * (1 - missing))
    with refused("cannot_write"), room_for(room):
        run(algorithm, **parameters)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("algorithm", JOBS)
def test_every_algorithm_on_a_full_disk(run, provider, files, tmp_path, algorithm):
    parameters = job(algorithm, files, **every_output(provider, algorithm, tmp_path))
    if algorithm == "mergelabels":  # it never replaces its own labels
        parameters["OUTPUT"] = "TEMPORARY_OUTPUT"
    run(algorithm, **parameters)
    before = contents(tmp_path)
    for room in (100, max(len(content or "") for content in before.values()) // 2):
        with refused("cannot_write"), room_for(room):
            run(algorithm, **parameters)
        assert contents(tmp_path) == before


def test_a_disk_that_fills_during_the_second_geopackage_restores_the_first(run, files, tmp_path):
    def dump(path):
        with closing(sqlite3.connect(path)) as database:
            return [line for line in database.iterdump() if "ballast" not in line]

    first, second = (write_layer(tmp_path / f"{name}.gpkg", [box(0, 0, 5, 5)]) for name in "ab")
    # With small pages, the journal of the last step is 0.5 MB larger than any file before it.
    with closing(sqlite3.connect(second)) as database:
        database.executescript(
            "PRAGMA page_size = 512; VACUUM; CREATE TABLE ballast AS SELECT zeroblob(32000000)"
        )
    before = dump(first), second.read_bytes()
    parameters = job("assessmatrix", files, OUTPUT=first, OUTPUT_MATRIX=second)
    with (
        refused("cannot_write", path=str(second)),
        room_for(second.stat().st_size + 300_000),
    ):
        run("assessmatrix", **parameters)
    assert (dump(first), second.read_bytes()) == before
    assert sorted(tmp_path.iterdir()) == [first, second]


@pytest.mark.parametrize("lock", ["BEGIN IMMEDIATE", "BEGIN; SELECT * FROM gpkg_contents"])
def test_a_geopackage_that_is_being_read_or_written_stops_all_outputs(run, files, tmp_path, lock):
    names = ("OUTPUT", "OUTPUT_MATRIX", "OUTPUT_ERRORS")
    paths = {name: write_layer(tmp_path / f"{name}.gpkg", [box(0, 0, 5, 5)]) for name in names}
    before = contents(tmp_path)
    with closing(sqlite3.connect(paths["OUTPUT_ERRORS"])) as other_program:
        other_program.executescript(lock)
        with refused("cannot_write", cause=mentioning("locked")):
            run("estimate", **job("estimate", files, **paths))
    assert contents(tmp_path) == before


@pytest.mark.parametrize("algorithm", [name for name in JOBS if name != "maxprobability"])
def test_every_algorithm_with_a_locked_geopackage(run, provider, files, tmp_path, monkeypatch, algorithm):
    monkeypatch.setattr("mapassay.algorithms.bridge.writing.staging._SECONDS_TO_WAIT_FOR_A_LOCK", 0)
    outputs = every_output(provider, algorithm, tmp_path)
    locked = [Path(path) for path in outputs.values() if path.endswith(".gpkg")][-1]
    write_layer(locked, [box(0, 0, 5, 5)], layer_name="parks")
    before = contents(tmp_path)
    with closing(sqlite3.connect(locked)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        with refused("cannot_write", cause=mentioning("locked"), path=str(locked)):
            run(algorithm, **job(algorithm, files, **outputs))
    assert contents(tmp_path) == before


@pytest.mark.parametrize(("algorithm", "name"), RASTER_PARAMETERS)
def test_every_raster_cut_short(run, provider, files, tmp_path, algorithm, name):
    parameters = job(algorithm, files, **every_output(provider, algorithm, tmp_path / "new"))
    cut = tmp_path / "cut.tif"
    gdal.Translate(str(cut), parameters[name])
    cut.write_bytes(cut.read_bytes()[:-1500])
    with refused("raster_unreadable", name=mentioning("^cut")):
        run(algorithm, **{**parameters, name: cut})
    assert list(tmp_path.iterdir()) == [cut]


# The inputs of arlatiles are folders of rasters, and it writes no raster.
@pytest.mark.parametrize("algorithm", [name for name in JOBS if name != "arlatiles"])
def test_no_input_of_any_algorithm_is_overwritten(run, provider, files, tmp_path, algorithm):
    scene = shutil.copytree(Path(files["map"]).parent, tmp_path / "scene")
    parameters = job(algorithm, {name: str(scene / Path(path).name) for name, path in files.items()})
    given = [
        item for value in parameters.values() for item in (value if isinstance(value, list) else [value])
    ]
    paths = [Path(item) for item in given if str(scene) in str(item)]
    before = contents(scene)
    for path in paths:
        with refused({"output_collision", "form_needs_geopackage"}):
            run(algorithm, **parameters, OUTPUT=path)
    assert paths
    assert contents(scene) == before


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_an_edit_to_another_layer_during_the_writing_is_not_lost(provider, files, tmp_path, journal):
    path = write_layer(tmp_path / "project.gpkg", [box(0, 0, 5, 5)], layer_name="parks")

    class EditsOnceCopied(QgsProcessingFeedback):
        def isCanceled(self):  # noqa: N802
            if list(tmp_path.glob(".*/project.gpkg")):
                other_program.executescript("CREATE TABLE IF NOT EXISTS notes AS SELECT 'mine'")
            return False

    with closing(sqlite3.connect(path, check_same_thread=False)) as other_program:
        other_program.execute(f"PRAGMA journal_mode = {journal}")
        feedback, parameters = EditsOnceCopied(), job("classareas", files, OUTPUT=str(path))
        provider.algorithm("classareas").create().run(parameters, QgsProcessingContext(), feedback)
        assert "output_changed" in codes(problems_in(feedback.textLog()))
        assert other_program.execute("SELECT * FROM notes").fetchall() == [("mine",)]


def test_two_runs_into_one_new_geopackage_lose_no_layer(run, provider, files, tmp_path):
    path = tmp_path / "project.gpkg"

    class OtherRunEndsFirst(QgsProcessingFeedback):
        def isCanceled(self):  # noqa: N802
            if list(tmp_path.glob(".*/project.gpkg")) and not path.exists():
                run("classareas", **job("classareas", files, OUTPUT=f"{path}|layername=theirs"))
            return False

    feedback, parameters = OtherRunEndsFirst(), job("classareas", files, OUTPUT=f"{path}|layername=ours")
    assert not provider.algorithm("classareas").create().run(parameters, QgsProcessingContext(), feedback)[1]
    assert "output_changed" in codes(problems_in(feedback.textLog()))
    run("classareas", **parameters)
    assert len(read_layer(path, "theirs")) == len(read_layer(path, "ours")) == 3


def test_a_run_does_not_write_while_another_has_its_turn(run, files, tmp_path, monkeypatch):
    monkeypatch.setattr("mapassay.algorithms.bridge.writing.staging._SECONDS_TO_WAIT_FOR_A_LOCK", 0)
    other_run = QLockFile(str(tmp_path / ".project.gpkg.lock"))
    assert other_run.lock()
    with refused("cannot_write", cause=mentioning("locked")):
        run("classareas", **job("classareas", files, OUTPUT=tmp_path / "project.gpkg"))
    other_run.unlock()
    assert not contents(tmp_path)


def test_a_file_that_cannot_be_moved_into_place_brings_the_earlier_ones_back(run, files, tmp_path):
    for name in ("a.tif", "a.tif.aux.xml", "a.qml", "b.tif"):
        (tmp_path / name).write_text("earlier")
    (tmp_path / "b.qml").mkdir()
    before = contents(tmp_path)
    outputs = {"OUTPUT": tmp_path / "a.tif", "OUTPUT_CLASS": tmp_path / "b.tif"}
    with refused("cannot_write"):
        run("maxprobability", **job("maxprobability", files, **outputs))
    assert contents(tmp_path) == before


@pytest.mark.parametrize("loaded", [False, True])
@pytest.mark.parametrize("depth", [1, 2])
def test_a_source_of_a_mosaic_is_never_an_output(run, tmp_path, depth, loaded):
    source = address = str(write_raster(tmp_path / "tile.tif", SCENE["map"]))
    for level in range(depth):
        address = gdal.BuildVRT(str(tmp_path / f"{level}.vrt"), [address]).GetDescription()
    # Owned by the project: a layer that outlives QGIS crashes Python as it ends.
    given = QgsProject.instance().addMapLayer(QgsRasterLayer(address, "mosaic")).id() if loaded else address
    with refused("output_collision", other="MAP"):
        run("buildstrata", MAP=given, EDGE_CLASSES="1", OUTPUT=source)
    QgsProject.instance().removeAllMapLayers()
    assert (read_raster(source) == SCENE["map"]).all()


@pytest.mark.parametrize("table", ["project", "cover"])
def test_a_geopackage_keeps_its_rasters(run, files, tmp_path, table):
    path = tmp_path / "project.gpkg"
    gdal.Translate(
        str(path), files["map"], outputType=gdal.GDT_Int16, creationOptions=[f"RASTER_TABLE={table}"]
    )
    before = read_raster(path)
    if table == "project":
        with refused("cannot_write"):
            run("classareas", MAP=files["map"], OUTPUT=path)
    else:
        run("classareas", MAP=f"GPKG:{path}:cover", OUTPUT=f"{path}|layername=areas")
        assert len(read_layer(path, "areas")) == 3
    assert (read_raster(path) == before).all()


@pytest.mark.parametrize(
    "algorithm", ["classareas", "plansample", "drawsample", "buildstrata", "comparemaps", "referenceform"]
)
def test_a_class_too_many_is_refused(run, files, tmp_path, algorithm):
    values = np.arange(48 * 64).reshape(48, 64) % 2501 + 1000
    path = write_raster(tmp_path / "many.tif", values, gdal.Open(files["map"]).GetGeoTransform(), "EPSG:4326")
    # A form would otherwise take such a map for one of a quantity.
    asked = {"ANSWER": "class"} if algorithm == "referenceform" else {}
    with refused("too_many_values", limit=2500):
        run(algorithm, **job(algorithm, files, MAP=path, **asked))


@pytest.mark.parametrize("algorithm", ["buildstrata", "maxprobability"])
def test_a_raster_that_could_not_be_written_is_closed_at_once(run, files, tmp_path, algorithm):
    parameters = job(algorithm, files, OUTPUT_JSON=None, OUTPUT=tmp_path / "a.tif")
    run(algorithm, **parameters)
    room = int((tmp_path / "a.tif").stat().st_size * 0.4)
    gc.disable()
    try:
        with refused("cannot_write"), room_for(room):
            run(algorithm, **parameters)
        still_open = [str(link.readlink()) for link in Path("/proc/self/fd").iterdir() if link.is_symlink()]
    finally:
        gc.enable()
    assert [name for name in still_open if str(tmp_path) in name] == []
