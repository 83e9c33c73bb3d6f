"""Outputs where open files cannot be replaced, folders deny access and runs get killed."""

import gc
import subprocess
import sys

import pytest
from qgis.core import QgsProcessingContext, QgsProcessingFeedback

from mapassay.algorithms.bridge.writing.staging import connect
from support.jobs import job, write_scene
from support.problems import codes, problems_in, refused
from support.windows import deny_new_folders, hold_open_files

OUTPUTS = [
    *(("drawsample", f"a.{ending}") for ending in ("gpkg", "csv", "shp", "xlsx")),
    ("referenceform", "a.gpkg"),
    ("buildstrata", "a.tif"),
    ("maxprobability", "a.tif"),
]
OTHER_RUN = """
import sys
from pathlib import Path
from mapassay.algorithms.bridge.writing.staging import Staging
staging = Staging()
staging.path(Path(sys.argv[1])).write_text("half")
print("writing", flush=True)
input()
"""
KILLED_IN_COMMIT = """
import os, sys
from pathlib import Path
from mapassay.algorithms.bridge.writing import staging as module
staging, copy = module.Staging(), module.copy_database
table, first, last = map(Path, sys.argv[1:])
staging.path(table).write_text("new")
for target in (first, last):
    with module.connect(staging.path(target)) as database:
        database.execute("DROP TABLE old")
module.copy_database = lambda source, target: os._exit(9) if target == last else copy(source, target)
staging.commit()
"""


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    yield write_scene(tmp_path_factory.mktemp("scene"))
    gc.collect()  # a layer that outlives QGIS crashes Python as it ends


class Watching(QgsProcessingFeedback):
    """Cancels once `look` returns something."""

    def __init__(self, look):
        super().__init__()
        self.look = look

    def isCanceled(self):  # noqa: N802
        return bool(self.look())


def problems_of(provider, algorithm, parameters, look):
    feedback = Watching(look)
    provider.algorithm(algorithm).create().run(parameters, QgsProcessingContext(), feedback)
    return codes(problems_in(feedback.textLog()))


def test_a_folder_that_denies_access_is_refused_at_once(run, files, tmp_path, monkeypatch):
    deny_new_folders(monkeypatch, tmp_path)
    with refused("cannot_write", cause="Access is denied"):
        run("classareas", MAP=files["map"], OUTPUT=tmp_path / "a.csv")
    assert not list(tmp_path.iterdir())


def test_outputs_are_made_in_a_folder_with_the_usual_rights(provider, files, tmp_path):
    """On Windows, a file keeps the rights of the folder in which it was made."""
    (tmp_path / "usual").mkdir()
    modes, parameters = set(), job("classareas", files, OUTPUT=str(tmp_path / "a.csv"))
    problems_of(
        provider,
        "classareas",
        parameters,
        lambda: modes.update(f.stat().st_mode for f in tmp_path.glob("*.part")),
    )
    assert modes == {(tmp_path / "usual").stat().st_mode}


@pytest.mark.parametrize(
    ("algorithm", "name", "held"),
    [("buildstrata", "a.tif", "a.tif"), ("drawsample", "a.csv", "a.csv"), ("drawsample", "a.shp", "a.dbf")],
)
def test_an_open_file_is_refused_before_the_work(run, files, tmp_path, monkeypatch, algorithm, name, held):
    parameters = job(algorithm, files, OUTPUT=tmp_path / name, OUTPUT_JSON=None)
    run(algorithm, **parameters)
    hold_open_files(monkeypatch)
    with (tmp_path / held).open(), monkeypatch.context() as patch:
        patch.setattr("mapassay.core.geodata.raster.Raster.open", lambda *_: pytest.fail("the work began"))
        with refused("file_in_use", path=str(tmp_path / held)):
            run(algorithm, **parameters)
    assert run(algorithm, **parameters).outputs["OUTPUT"] == str(tmp_path / name)


def test_a_geopackage_that_is_being_written_is_refused_before_the_work(run, files, tmp_path, monkeypatch):
    parameters = job("drawsample", files, OUTPUT=tmp_path / "a.gpkg", OUTPUT_JSON=None)
    run("drawsample", **parameters)
    monkeypatch.setattr("mapassay.algorithms.bridge.writing.staging._SECONDS_TO_WAIT_FOR_A_LOCK", 0)
    monkeypatch.setattr("mapassay.core.geodata.raster.Raster.open", lambda *_: pytest.fail("the work began"))
    with connect(tmp_path / "a.gpkg") as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        with refused("cannot_write", cause="database is locked"):
            run("drawsample", **parameters)


@pytest.mark.parametrize(("algorithm", "name"), OUTPUTS)
def test_a_run_holds_none_of_its_own_files_open(run, files, tmp_path, monkeypatch, algorithm, name):
    hold_open_files(monkeypatch)
    for _ in range(2):
        run(algorithm, **job(algorithm, files, OUTPUT=tmp_path / name))
    assert (tmp_path / name).stat().st_size
    assert not list(tmp_path.glob(".*"))


@pytest.mark.parametrize(("algorithm", "name"), OUTPUTS)
def test_a_cancel_while_writing_leaves_nothing(provider, files, tmp_path, monkeypatch, algorithm, name):
    hold_open_files(monkeypatch)
    parameters = job(algorithm, files, OUTPUT=str(tmp_path / name))
    assert "cancelled" in problems_of(provider, algorithm, parameters, lambda: list(tmp_path.glob(".*/a.*")))
    assert not list(tmp_path.iterdir())


def test_only_the_folder_of_a_killed_run_is_cleared_away(run, files, tmp_path):
    parameters = job("classareas", files, OUTPUT=tmp_path / "a.csv", OUTPUT_JSON=None)
    kept = tmp_path / ".mapassay-0123456789ab.earlier"
    kept.mkdir()
    command = [sys.executable, "-c", OTHER_RUN, tmp_path / "theirs.csv"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as other:
        assert other.stdout.readline() == "writing\n"
        run("classareas", **parameters)
        assert [file.read_text() for file in tmp_path.glob(".*/theirs.csv")] == ["half"]
        other.kill()
    run("classareas", **parameters)
    assert sorted(tmp_path.iterdir()) == [kept, tmp_path / "a.csv"]


def test_what_a_killed_commit_had_set_aside_outlives_the_next_run(run, files, tmp_path):
    table, *databases = targets = [tmp_path / name for name in ("t.csv", "first.gpkg", "last.gpkg")]
    table.write_text("old")
    for path in databases:
        with connect(path) as database:
            database.execute("CREATE TABLE old (unit)")
    assert subprocess.run([sys.executable, "-c", KILLED_IN_COMMIT, *targets], check=False).returncode == 9
    run("classareas", **job("classareas", files, OUTPUT=tmp_path / "a.csv", OUTPUT_JSON=None))
    assert not list(tmp_path.glob("*.part"))
    assert [file.read_text() for file in tmp_path.glob("*.earlier/t.csv")] == ["old"]
    (kept,) = tmp_path.glob("*.earlier/first.gpkg")
    with connect(kept) as database:
        assert database.execute("SELECT name FROM sqlite_master").fetchall() == [("old",)]
