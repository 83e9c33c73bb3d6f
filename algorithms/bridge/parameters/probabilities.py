"""The parameters that describe class probabilities."""

from __future__ import annotations

from qgis.core import QgsProcessing

from ....core.messages import tr
from . import declare, shared
from .declare import Parameter


def declare_probabilities() -> list[Parameter]:
    """PROBABILITIES, then the advanced BANDS, LAYERS, CLASSES and SCALE."""
    return [
        declare.raster(
            "PROBABILITIES",
            tr("Class probabilities"),
            tr(
                "A raster with a band for each class. A single band stands for two classes: p and 1 - p. If "
                "each class has its own raster, give them as LAYERS."
            ),
        ),
        *declare.advanced(
            declare.band(
                "BANDS",
                tr("Bands with probabilities"),
                tr("The bands to use, such as 1,2,3. By default all, except one that is named label."),
                "PROBABILITIES",
                allowMultiple=True,
            ),
            declare.layers(
                "LAYERS",
                tr("Probabilities as one raster per class"),
                tr("In the order of the class codes. All are read on the grid of the first."),
                QgsProcessing.SourceType.TypeRaster,
            ),
            declare.text(
                "CLASSES",
                tr("Class codes"),
                tr(
                    "A whole number for each band, such as 10,20,30. By default 1, 2, 3 and so on, or 0 to "
                    "8 for Dynamic World. A single band takes two codes: for p, then for 1 - p."
                ),
            ),
            declare.text(
                "SCALE",
                tr("Value for 100% probability"),
                tr(
                    "With auto it comes from the scale tag, or else from the sum of the bands. A number "
                    "overrides both."
                ),
                "auto",
            ),
        ),
    ]


def highest_probability_options() -> list[Parameter]:
    """For PROBABILITY, a raster of each pixel's highest probability."""
    return [
        declare.integer(
            "PROBABILITY_SCALE",
            tr("Value for 100% probability"),
            tr("If empty, the band's scale tag is used, or 1, 100, 255 or 10000 as the values suggest."),
            least=1,
        ),
        shared.band("PROBABILITY_BAND", tr("Band of the probability"), "PROBABILITY"),
    ]
