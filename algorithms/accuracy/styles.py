"""How the layers of errors and of subregions look."""

from __future__ import annotations

from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsFillSymbol,
    QgsPalLayerSettings,
    QgsRendererCategory,
    QgsRuleBasedRenderer,
    QgsTextFormat,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)

from ...core.accuracy.estimate.result import FEW_UNITS
from ...core.accuracy.estimate.unit_outcomes import LEFT_OUT, RIGHT, WRONG
from ...core.messages import Message, tr
from ..bridge.language import say
from ..bridge.writing.styles import marker


def by_outcome(layer: QgsVectorLayer) -> None:
    """Shape and size differ as well as colour, and errors are drawn on top."""
    looks = (
        (WRONG, marker("#d55e00", "diamond", 3.8), tr("Wrong")),
        (RIGHT, marker("#56b4e9", "circle", 1.9), tr("Right")),
        (LEFT_OUT, marker("#dddddd", "square", 1.9), tr("Left out")),
    )
    looks[0][1].symbolLayer(0).setRenderingPass(1)
    renderer = QgsCategorizedSymbolRenderer(
        "result", [QgsRendererCategory(value, symbol, say(label)) for value, symbol, label in looks]
    )
    renderer.setUsingSymbolLevels(True)
    # Labels corrected here would be lost at the next run. They belong in the sample.
    layer.setReadOnly(True)
    layer.setRenderer(renderer)


def by_accuracy(layer: QgsVectorLayer) -> None:
    """Fixed steps, so that two such layers can be compared. Hatching marks a figure from few units."""
    root = QgsRuleBasedRenderer.Rule(None)

    def add(condition: str, label: Message, color: str, pattern: str = "solid") -> None:
        look = {"color": color, "style": pattern, "outline_color": "#1d2b36", "outline_width": "0.25"}
        root.appendChild(
            QgsRuleBasedRenderer.Rule(QgsFillSymbol.createSimple(look), 0, 0, condition, say(label))
        )

    steps, as_labelled = (0, 0.7, 0.8, 0.9, 0.95, 1), 'round("accuracy", 3)'
    for low, high, color in zip(steps, steps[1:], ("#b35806", "#f1a340", "#fee0b6", "#92c5de", "#4393c3")):
        condition = f"{as_labelled} >= {low}" + (f" AND {as_labelled} < {high}" if high < 1 else "")
        add(condition, tr("Accuracy {low:.0%} to {high:.0%}", low=low, high=high), color)
    add('"accuracy" IS NULL', tr("No estimate"), "#dddddd")
    rough = tr("Rough: under {least} units", least=FEW_UNITS)
    add(f'"accuracy" IS NOT NULL AND "units" < {FEW_UNITS}', rough, "#1d2b36", "b_diagonal")
    layer.setRenderer(QgsRuleBasedRenderer(root))
    _label(layer, """concat("subregion", '\\n' || format_number(100 * "accuracy", 1) || '%')""")


def _label(layer: QgsVectorLayer, expression: str) -> None:
    settings, text = QgsPalLayerSettings(), QgsTextFormat()
    settings.fieldName, settings.isExpression = expression, True
    text.buffer().setEnabled(True)
    settings.setFormat(text)
    layer.setLabeling(QgsVectorLayerSimpleLabeling(settings))
    layer.setLabelsEnabled(True)
