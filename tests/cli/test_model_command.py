import re
import subprocess

from qgis.core import QgsVectorLayer

from support.geodata import landscape, write_raster
from support.source import ROOT


def test_the_documented_command_runs_a_model(qgis_app, tmp_path):
    (command,) = re.findall(
        r"```sh\n(.*?)```", (ROOT / "docs" / "models.md").read_text(encoding="utf-8"), re.DOTALL
    )
    (tmp_path / "resources").symlink_to(ROOT / "resources")
    write_raster(tmp_path / "map.tif", landscape()[0])
    subprocess.run(["sh", "-c", command], cwd=tmp_path, check=True)
    sample, form = (QgsVectorLayer(str(tmp_path / name)) for name in ("sample.gpkg", "form.gpkg"))
    assert form.featureCount() == sample.featureCount() >= 150
    assert form.editorWidgetSetup(form.fields().indexOf("reference")).type() == "ValueMap"
    assert (tmp_path / "plan.html").is_file()
