"""The labelling window in a real QGIS window, with key presses that come from the X server.

MAPASSAY_SCREENSHOT=window.png saves a picture of the window.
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

from support.change_scene import write_scene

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
    command = "Xvfb", "-displayfd", 1, "-screen", 0, "1366x768x24", "-dpi", 96, "-nolisten", "tcp", "-noreset"
    with running(*command, stdout=subprocess.PIPE, text=True) as server:
        monkeypatch.setenv("DISPLAY", f":{int(server.stdout.readline())}")
        yield


@pytest.fixture
def folder(tmp_path, run):
    """A form of 60 units with chips, and an image of before and after."""
    scene = write_scene(tmp_path)
    (tmp_path / "layers.json").write_text(
        json.dumps([[scene["before"], "Before"], [scene["after"], "After"]])
    )
    run("drawsample", MAP=scene["map"], SIZE=60, SEED=2, OUTPUT=tmp_path / "sample.gpkg")
    parameters = {"MAP": scene["map"], "LEGEND": scene["legend"], "IMAGERY": [scene["stack"]]}
    run("referenceform", SAMPLE=tmp_path / "sample.gpkg", OUTPUT=tmp_path / "form.gpkg", **parameters)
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
