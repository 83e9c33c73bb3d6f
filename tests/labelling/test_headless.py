import subprocess
import sys

SCRIPT = """
import sys
from qgis.core import QgsApplication
application = QgsApplication([], False)
import mapassay
plugin = mapassay.classFactory(None)
plugin.initProcessing()
assert QgsApplication.processingRegistry().algorithmById("mapassay:referenceform")
plugin.unload()
print(*sys.modules)
"""


def test_a_headless_run_never_imports_the_window():
    modules = subprocess.check_output([sys.executable, "-c", SCRIPT], text=True, timeout=60).split()
    assert "mapassay.plugin" in modules
    assert not {"mapassay.labelling", "mapassay.start"} & set(modules)
