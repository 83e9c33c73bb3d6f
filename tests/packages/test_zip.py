"""The plugin package, against the rules of plugins.qgis.org and in a clean profile."""

import configparser
import json
import os
import re
import shutil
import string
import subprocess
import sys
import zipfile
from pathlib import PurePosixPath

import pytest

from mapassay.core import __version__

# The site also wants an email address and three links, which docs/releasing.md leaves to the publisher.
REQUIRED = ("name", "description", "about", "version", "qgisMinimumVersion", "author")


@pytest.fixture(scope="module")
def package(clone):
    subprocess.run(["make", "zip"], cwd=clone, check=True)
    with zipfile.ZipFile(clone / "dist" / f"mapassay-{__version__}.zip") as archive:
        yield archive


@pytest.fixture(scope="module")
def config(package, tmp_path_factory):
    folder = tmp_path_factory.mktemp("config")
    package.extractall(folder / "profiles" / "default" / "python" / "plugins")
    return folder


def test_it_meets_the_rules_of_the_plugin_site(package):
    files = [PurePosixPath(entry.filename) for entry in package.infolist() if not entry.is_dir()]
    assert {file.parts[0] for file in files} == {"mapassay"}
    assert {file.suffix for file in files} <= {
        "",
        ".css",
        ".md",
        ".model3",
        ".png",
        ".py",
        ".qm",
        ".svg",
        ".txt",
    }
    assert [file.name for file in files if not file.suffix] == ["LICENSE"]
    assert not [file for file in files if any(part.startswith(".") or part == "tests" for part in file.parts)]
    assert sum(entry.file_size for entry in package.infolist()) < 25e6
    metadata = configparser.ConfigParser()
    metadata.read_string(package.read("mapassay/metadata.txt").decode())
    general = dict(metadata["general"])
    assert all(general[key.lower()] for key in REQUIRED)
    assert general["version"] == __version__
    assert f"mapassay/{general['icon']}" in package.namelist()


def test_it_holds_every_file_that_the_plugin_reads(package, clone):
    patterns = ("*.py", "algorithms/**/*.py", "core/**/*.py", "i18n/*.qm", "resources/*.*", "**/*.model3")
    needed = {f"mapassay/{path.relative_to(clone)}" for pattern in patterns for path in clone.glob(pattern)}
    assert needed - set(package.namelist()) == set()


def test_every_link_of_the_manual_is_in_it(config):
    for page in config.glob("**/mapassay/**/*.md"):
        links = re.findall(r"\]\((?!\w+:)([^)#]+)", page.read_text(encoding="utf-8"))
        assert [link for link in links if not (page.parent / link).exists()] == [], page.name


def test_bandit_finds_nothing(config):
    scan = subprocess.run(
        [sys.executable, "-m", "bandit", "-q", "-r", "-f", "json", config], capture_output=True, check=False
    )
    findings = json.loads(scan.stdout)
    assert findings["metrics"]["_totals"]["loc"] > 1000
    assert [(found["filename"], found["test_id"]) for found in findings["results"]] == []


def test_the_secret_scan_finds_nothing_but_a_planted_key(package, tmp_path):
    package.extractall(tmp_path)
    key = string.ascii_uppercase.replace("X", "")  # the scan lets a whole alphabet pass
    (tmp_path / "planted.py").write_text(f'LETTERS = "{key}"\n')
    command = [sys.executable, "-m", "detect_secrets", "scan", "--all-files", "--no-verify", "."]
    scan = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)
    assert list(json.loads(scan.stdout)["results"]) == ["planted.py"]


def test_it_reproduces_olofsson_2014_in_a_clean_profile(config, known_answers, tmp_path):
    # The first qgis_process on PATH is the test run's own, which is tied to the checkout's profile.
    search = os.environ["PATH"].split(os.pathsep, 1)[1]
    program = shutil.which("qgis_process", path=search)
    program = shutil.which(f"{program}.bin") or program
    checkout = os.environ["QGIS_PLUGINPATH"]
    environment = {**os.environ, "QGIS_CUSTOM_CONFIG_PATH": str(config), "HOME": str(tmp_path)}
    environment["PYTHONPATH"] = environment["PYTHONPATH"].replace(checkout + os.pathsep, "")
    del environment["QGIS_PLUGINPATH"]

    def qgis_process(*words):
        return subprocess.run(
            [program, *words], cwd=tmp_path, env=environment, capture_output=True, check=False
        )

    data = known_answers / "olofsson2014"
    job = ["run", "mapassay:estimate", "--", f"SAMPLE={data / 'sample.csv'}", "MAP_FIELD=map"]
    job += [f"STRATA_TABLE={data / 'strata.csv'}", "OUTPUT_JSON=figures.json", "OUTPUT_HTML=report.html"]
    for words in (["plugins", "enable", "mapassay"], job):
        finished = qgis_process(*words)
        assert finished.returncode == 0, finished.stderr
    loss = json.loads((tmp_path / "figures.json").read_bytes())["area_ha"]["deforestation"]
    assert (round(loss["estimate"]), round(loss["margin"])) == (21158, 6158)
    assert "21,158" in (tmp_path / "report.html").read_text(encoding="utf-8")
