"""Loading the plugin"""

from .. import rows
from ..routes import in_fresh_qgis

LIMIT_MS = 50


def measure(bench):
    # One more than the repeats, since the first start may have to compile the plugin.
    seconds = min(in_fresh_qgis()["load_seconds"] for _ in range(bench.repeats + 1))
    yield rows.limited("added to QGIS's start", seconds * 1000, "ms", LIMIT_MS)
