"""What a view can show, and what it shows before the user has chosen."""

from __future__ import annotations

from typing import NamedTuple

from qgis.core import QgsMapLayer, QgsProject

from ..algorithms.bridge.language import say
from ..algorithms.bridge.reading.forms import holds_design, is_form
from ..core.messages import tr

# Projects store these words.
LAYER, THEME, CHIP = "layer", "theme", "chip"
FIRST, SELECTED, LAST = "first", "selected", "last"
_CHIP_TITLES = {FIRST: tr("First clear date"), SELECTED: tr("Selected date"), LAST: tr("Last clear date")}


class Source(NamedTuple):
    kind: str = ""
    name: str = ""

    def layers(self) -> list[QgsMapLayer]:
        project = QgsProject.instance()
        if self.kind == THEME:
            shown = project.mapThemeCollection().mapThemeVisibleLayers(self.name)
            return [layer for layer in shown if not (is_form(layer) or holds_design(layer))]
        layer = project.mapLayer(self.name) if self.kind == LAYER else None
        return [] if layer is None else [layer]

    def styles(self) -> dict[str, str]:
        themes = QgsProject.instance().mapThemeCollection()
        return dict(themes.mapThemeStyleOverrides(self.name)) if self.kind == THEME else {}


def on_offer(has_chips: bool) -> dict[Source, str]:
    themes = QgsProject.instance().mapThemeCollection().mapThemes()
    return {
        **{Source(CHIP, name): say(title) for name, title in _CHIP_TITLES.items() if has_chips},
        **{Source(LAYER, layer.id()): layer.name() for layer in _top_down()},
        **{Source(THEME, name): say(tr("Theme: {name}", name=name)) for name in themes},
    }


def evident_imagery(has_chips: bool) -> list[Source]:
    """Only the form's own. Any layer, even a colour image or a web layer, may be the map that is assessed."""
    return [Source(CHIP, name) for name in _CHIP_TITLES if has_chips]


def _top_down() -> list[QgsMapLayer]:
    return list(QgsProject.instance().layerTreeRoot().layerOrder())
