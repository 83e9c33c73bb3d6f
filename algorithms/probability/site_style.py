"""How the sites to review look: numbered by rank, in the colour of their class."""

from __future__ import annotations

from qgis.core import (
    QgsPalLayerSettings,
    QgsSingleSymbolRenderer,
    QgsTextFormat,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)

from ...core.legend import Legend
from ...core.probability.review_sites.result import RANK
from ...core.sample.fields import MAP_CLASS
from ..bridge.writing.styles import Style, by_class, marker


def by_rank(legend: Legend) -> Style:
    def style(layer: QgsVectorLayer) -> None:
        if legend.declared:
            by_class(MAP_CLASS, legend)(layer)
        else:
            layer.setRenderer(QgsSingleSymbolRenderer(marker("#d55e00")))
        text, labels = QgsTextFormat(), QgsPalLayerSettings()
        text.buffer().setEnabled(True)
        text.buffer().setSize(0.7)
        text.setSize(9)
        labels.setFormat(text)
        labels.fieldName, labels.dist = RANK, 1.2
        layer.setLabeling(QgsVectorLayerSimpleLabeling(labels))
        layer.setLabelsEnabled(True)

    return style
