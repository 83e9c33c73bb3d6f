"""A headless QGIS with Processing, and the plugin loaded as QGIS loads it."""

from contextlib import contextmanager

from qgis.core import QgsApplication

import mapassay


@contextmanager
def qgis():
    application = QgsApplication([], False)
    application.initQgis()
    from processing.core.Processing import Processing

    Processing.initialize()
    yield application


@contextmanager
def plugin():
    loaded = mapassay.classFactory(None)
    loaded.initProcessing()
    yield loaded
    loaded.unload()
