"""Read-only folders and files, in a process that has no right to override them."""

import os
import shutil
import subprocess

import pytest

from support.geodata import box, landscape, write_layer, write_raster


@pytest.fixture
def draw_sample(tmp_path):
    if not hasattr(os, "geteuid"):
        pytest.skip("needs POSIX permissions")
    rights = "-dac_override,-dac_read_search"
    prefix = [] if os.geteuid() else ["setpriv", f"--bounding-set={rights}", f"--inh-caps={rights}"]
    map_path = write_raster(tmp_path / "map.tif", landscape()[0])
    map_path.chmod(0o444)
    probe = [*prefix, "test", "!", "-w", str(map_path)]
    if not shutil.which(probe[0]) or subprocess.run(probe, check=False).returncode:
        pytest.skip("root cannot give up its rights here")

    def draw(output):
        command = ["qgis_process", "run", "mapassay:drawsample", "--", f"MAP={map_path}", f"OUTPUT={output}"]
        return subprocess.run(
            [*prefix, *command], capture_output=True, check=False, encoding="utf-8", timeout=300
        )

    return draw


@pytest.mark.parametrize(
    ("name", "folder_mode", "file_mode"),
    [("a.gpkg", 0o555, 0o644), ("a.csv", 0o000, 0o644), ("a.gpkg", 0o755, 0o444), ("a.csv", 0o755, 0o444)],
)
def test_what_is_read_only_stays_as_it_is(draw_sample, tmp_path, name, folder_mode, file_mode):
    path = tmp_path / "out" / name
    path.parent.mkdir()
    if path.suffix == ".gpkg":
        write_layer(path, [box(0, 0, 5, 5)])
    else:
        path.write_text("earlier\n1\n")
    before = path.read_bytes()
    path.chmod(file_mode)
    path.parent.chmod(folder_mode)
    finished = draw_sample(path)
    path.parent.chmod(0o755)
    assert finished.returncode
    assert f"'{path}'" in finished.stderr
    assert "Traceback" not in finished.stderr
    assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], before)
