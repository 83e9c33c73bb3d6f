"""Opens a unit's place in whichever program reads KML files."""

from __future__ import annotations

import html
from pathlib import Path

from qgis.core import QgsCsException, QgsProcessingUtils
from qgis.PyQt.QtCore import QUrl
from qgis.PyQt.QtGui import QDesktopServices

from ..core.errors import OutputError
from .place import Place

_VIEWED_FROM = 25  # times the unit's side
_KML = """<?xml version="1.0" encoding="UTF-8"?>
<kml xmlns="http://www.opengis.net/kml/2.2"><Placemark>
<name>{name}</name>
<LookAt><longitude>{x}</longitude><latitude>{y}</latitude><range>{height}</range></LookAt>
<Style><LineStyle><color>ff00e6ff</color><width>2</width></LineStyle></Style>
<{kind}><coordinates>{corners}</coordinates></{kind}>
</Placemark></kml>
"""


def _kml(name: str, place: Place) -> str:
    shape = place.in_degrees()
    centre, corners = shape.boundingBox().center(), [f"{at.x()},{at.y()}" for at in shape.vertices()]
    return _KML.format(
        name=html.escape(name),
        x=centre.x(),
        y=centre.y(),
        height=_VIEWED_FROM * place.side,
        kind="LineString" if len(corners) > 1 else "Point",
        corners=" ".join(corners),
    )


def open_in_google_earth(name: str, place: Place) -> None:
    path = Path(QgsProcessingUtils.generateTempFilename("unit.kml"))
    try:
        path.write_text(_kml(name, place), encoding="utf-8")
        opened = QDesktopServices.openUrl(QUrl.fromLocalFile(str(path)))
    except (OSError, QgsCsException):
        opened = False
    if not opened:
        raise OutputError(
            "kml_not_opened",
            "The unit's KML file could not be opened. Install Google Earth Pro, and check that the form "
            "has a CRS.",
        )
