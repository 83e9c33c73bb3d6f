"""The panel in a real QGIS window, with key presses that come from the X server.

MAPASSAY_SCREENSHOT=window.png saves a picture of the window, with ImageMagick.
"""

import json
import os
import shutil
import signal
import sqlite3
import subprocess
import time
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
import pytest

from mapassay.resources.demo.noise import smooth_noise
from support.geodata import write_raster

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "xdotool", "qgis"))), reason="needs Xvfb, xdotool and QGIS desktop"
)

TIMEOUT = 30
# The plugin is on. Whatever would go online, slow the start or ask a question is off.
SETTINGS = r"""
[PythonPlugins]
mapassay=true
db_manager=false
MetaSearch=false
grassprovider=false
[core]
NewsFeed\httpsfeedqgisorg\disabled=true
httpsfeedqgisorg\disabled=true
[fonts]
downloadMissingFonts=false
[app]
askToSaveMemoryLayers=false
plugin_installer\checkOnStart=false
[plugin-manager]
automatically-check-for-updates=false
"""


def call(*command, **options):
    subprocess.run(list(map(str, command)), check=True, timeout=TIMEOUT, capture_output=True, **options)


@contextmanager
def running(*command, **options):
    with subprocess.Popen(list(map(str, command)), start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGTERM if command[0] == "Xvfb" else signal.SIGKILL)


@pytest.fixture
def display(monkeypatch):
    command = "Xvfb", "-displayfd", 1, "-screen", 0, "1200x640x24", "-dpi", 96, "-nolisten", "tcp", "-noreset"
    with running(*command, stdout=subprocess.PIPE, text=True) as server:
        monkeypatch.setenv("DISPLAY", f":{int(server.stdout.readline())}")
        yield


@pytest.fixture
def folder(tmp_path):
    """Imagery with 10 m pixels, and a form of 60 units on a map with 30 m pixels."""
    random = np.random.default_rng(3)
    cover, grain = smooth_noise(random, 600, 2, 6, 14), smooth_noise(random, 600, 0.6, 2)
    classes = np.digitize(cover, [-1.6, -0.3, 0.1])
    colours = np.array([(38, 66, 92), (168, 152, 104), (104, 128, 66), (40, 78, 44)])[classes]
    imagery = (colours * (1 + 0.07 * grain[..., None])).astype(np.uint8).transpose(2, 0, 1)
    write_raster(tmp_path / "imagery.tif", imagery, (500_000, 10, 0, 4_000_000, 0, -10))
    write_raster(tmp_path / "map.tif", (4 - classes[1::3, 1::3]).astype(np.uint8))
    (tmp_path / "legend.csv").write_text("code,name\n1,Forest\n2,Shrubland\n3,Cropland\n4,Water\n")
    for arguments in (
        ("mapassay:drawsample", "--", "SIZE=60", "SEED=2", "OUTPUT=sample.gpkg"),
        ("mapassay:referenceform", "--", "SAMPLE=sample.gpkg", "LEGEND=legend.csv", "OUTPUT=form.gpkg"),
    ):
        call("qgis_process", "run", *arguments, "MAP=map.tif", cwd=tmp_path)
    settings = tmp_path / "profiles" / "default" / "QGIS"
    settings.mkdir(parents=True)
    for name in ("QGIS3.ini", "QGIS4.ini"):
        (settings / name).write_text(SETTINGS)
    return tmp_path


def facts(folder):
    """The latest of everything that the window has logged."""
    lines = (folder / "log.jsonl").read_text(encoding="utf-8").split("\n")[:-1]
    return {name: value for line in lines for name, value in json.loads(line).items()}


def wait_for(folder, condition):
    deadline = time.monotonic() + TIMEOUT
    while not condition(known := facts(folder)):
        assert "error" not in known
        assert time.monotonic() < deadline, known
        time.sleep(0.01)
    return known


@contextmanager
def desktop(folder):
    (folder / "log.jsonl").write_text("")
    environment = {
        **os.environ,
        "QT_QPA_PLATFORM": "xcb",
        "QGIS_CUSTOM_CONFIG_PATH": str(folder),
        "MAPASSAY_DESKTOP_FOLDER": str(folder),
    }
    script = Path(__file__).with_name("in_desktop.py")
    with running("qgis", "--nologo", "--noversioncheck", "--code", script, env=environment) as qgis:
        call("xdotool", "windowfocus", wait_for(folder, lambda known: "window" in known)["window"])
        wait_for(folder, lambda known: "focused" in known)
        yield qgis


def labels_in(folder):
    with closing(sqlite3.connect(folder / "form.gpkg")) as file:
        assert file.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        rows = file.execute(
            "SELECT reference, interpreter, labelled_at FROM form ORDER BY unit_id"
        ).fetchall()
    assert all(all(row) or not any(row) for row in rows)
    return [row[0] for row in rows if row[0]]


def test_twenty_keys_label_twenty_units_and_a_kill_loses_none(folder, display):
    keys = [str(key) for key in np.random.default_rng(0).integers(1, 5, 60)]
    with desktop(folder) as qgis:
        assert (facts(folder)["left_behind"], facts(folder)["messages"]) == (0, [])
        for key in keys[:20]:
            call("xdotool", "key", key)
        wait_for(folder, lambda known: known["done"] == 20)
        if picture := os.environ.get("MAPASSAY_SCREENSHOT"):
            time.sleep(1)
            call("import", "-window", "root", picture)
        # Long enough for the X server to repeat the key.
        call("xdotool", "keydown", keys[20], "sleep", 1.2, "keyup", keys[20])
        (folder / "quit").touch()
        assert qgis.wait(TIMEOUT) == 0
    assert "error" not in facts(folder)
    assert labels_in(folder) == keys[:21]

    with desktop(folder) as qgis:
        assert facts(folder)["heading"] == "Unit 22"
        with running("xdotool", "key", "--delay", 100, *keys[21:]):
            wait_for(folder, lambda known: known["done"] >= 30)
            os.killpg(qgis.pid, signal.SIGKILL)
            qgis.wait(TIMEOUT)
    saved = labels_in(folder)
    assert facts(folder)["done"] <= len(saved) < 60
    assert saved == keys[: len(saved)]
