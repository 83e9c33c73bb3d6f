"""Printed commands name the launcher of the installed QGIS, and the manual's need no Unix shell."""

import re
from pathlib import Path

import pytest

from mapassay.algorithms.bridge import commands
from support.geodata import write_raster
from support.jobs import SCENE

ROOT = Path(__file__).parents[3]


def install(folder, *programs):
    for program in map(folder.joinpath, programs):
        program.parent.mkdir(parents=True, exist_ok=True)
        program.touch(0o755)


@pytest.mark.parametrize(
    ("prefix", "program"),
    [
        ("QGIS 3.44/apps/qgis", "QGIS 3.44/bin/qgis_process-qgis.bat"),
        ("OSGeo4W/apps/qgis-ltr", "OSGeo4W/bin/qgis_process-qgis-ltr.bat"),
        ("QGIS.app/Contents/MacOS", "QGIS.app/Contents/MacOS/bin/qgis_process"),
    ],
)
def test_a_launcher_that_is_off_the_path_is_named_in_full(tmp_path, monkeypatch, prefix, program):
    monkeypatch.setenv("PATH", str(tmp_path))
    install(tmp_path, program)
    assert commands.launcher(tmp_path / prefix) == str(tmp_path / program)


def test_debians_wrapper_is_passed_over(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    install(tmp_path, "qgis_process", "qgis_process.bin")
    assert commands.launcher(tmp_path) == "qgis_process.bin"


def test_the_help_and_the_report_use_the_launcher(run, provider, tmp_path, monkeypatch):
    monkeypatch.setattr(commands, "launcher", lambda prefix: "qgis_process-qgis.bat")
    start = "qgis_process-qgis.bat run mapassay:classareas -- MAP="
    assert start in provider.algorithm("classareas").shortHelpString()
    assert start in str(run("classareas", MAP=write_raster(tmp_path / "map.tif", SCENE["map"])).json)


def test_no_command_in_the_manual_is_continued_or_in_single_quotes():
    manual = "\n".join(page.read_text("utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")])
    assert re.findall(r"^qgis_process .*(?:\\$|'.*)", manual, re.MULTILINE) == []
