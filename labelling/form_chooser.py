"""Keeps track of the project's forms, and of the one that is being labelled."""

from __future__ import annotations

from qgis.core import QgsMapLayer, QgsProject
from qgis.gui import QgsLayerTreeView
from qgis.PyQt.QtCore import QObject, QTimer, pyqtSignal

from ..algorithms.bridge.reading.forms import is_form, name_of
from ..core.messages import tr
from .form_answers import FormAnswers
from .look import drop_down

_CHANGES = (
    "nameChanged", "styleChanged", "customPropertyChanged", "afterCommitChanges", "afterRollBack",
    "subsetStringChanged", "updatedFields",
)  # fmt: skip


class FormChooser(QObject):
    changed = pyqtSignal()
    unit_selected = pyqtSignal(object)
    layer_repainted = pyqtSignal(object)

    def __init__(self, layer_tree: QgsLayerTreeView, parent: QObject) -> None:
        super().__init__(parent)
        self.form: FormAnswers | None = None
        self.box = drop_down(tr("The form to label"), 12)
        self.box.activated.connect(self._activate_chosen)
        self._layer_tree = layer_tree
        self._forms: dict[str, FormAnswers] = {}
        self._is_open = False
        # A layer from Processing becomes a form only after it is added, when it gets its style.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._list_forms)
        project = QgsProject.instance()
        project.layersAdded.connect(self._watch)
        project.layersWillBeRemoved.connect(self._forget)
        project.readProject.connect(self._list_soon)
        project.mapThemeCollectionChanged.connect(self._watch_themes)
        layer_tree.currentLayerChanged.connect(self._follow)
        self._watch(list(project.mapLayers().values()))
        self._watch_themes()

    def set_open(self, is_open: bool) -> None:
        self._is_open = is_open
        self._follow(self._layer_tree.currentLayer())
        self._list_forms()

    def _watch(self, layers: list[QgsMapLayer]) -> None:
        for layer in layers:
            for name in _CHANGES:
                if hasattr(layer, name):
                    getattr(layer, name).connect(self._list_soon)
            if hasattr(layer, "selectedFeatureIds"):
                layer.selectionChanged.connect(self._take_selection)
            layer.dataSourceChanged.connect(self._start_afresh)
            layer.repaintRequested.connect(self._pass_repaint_on)
        self._list_soon()

    def _watch_themes(self) -> None:
        themes = QgsProject.instance().mapThemeCollection()
        themes.mapThemesChanged.connect(self._list_soon)
        themes.mapThemeChanged.connect(self._repaint_all)

    def _repaint_all(self) -> None:
        self.layer_repainted.emit(None)

    def _pass_repaint_on(self) -> None:
        self.layer_repainted.emit(self.sender())

    def _take_selection(self) -> None:
        layer = self.sender()
        if self._is_open and self.form and layer is self.form.layer and layer.selectedFeatureCount() == 1:
            self.unit_selected.emit(layer.selectedFeatureIds()[0])

    def _start_afresh(self) -> None:
        """A form that was made again has other units under the same feature ids."""
        self._forget([self.sender().id()])

    def _list_soon(self) -> None:
        self._soon.start()

    def _forget(self, layer_ids: list[str]) -> None:
        gone = [self._forms.pop(layer_id, None) for layer_id in layer_ids]
        if self.form in gone:
            self._choose(None)
        self._list_soon()

    def _list_forms(self) -> None:
        if not self._is_open:
            self.changed.emit()
            return
        self.box.clear()
        for layer in sorted(filter(is_form, QgsProject.instance().mapLayers().values()), key=name_of):
            self.box.addItem(name_of(layer), layer.id())
        wanted = self.form.layer if self.form else self._layer_tree.currentLayer()
        kept = 0 if wanted is None else self.box.findData(wanted.id())
        self._choose(self.box.itemData(max(kept, 0)))

    def _activate_chosen(self) -> None:
        layer_id = self.box.currentData()
        self._layer_tree.setCurrentLayer(QgsProject.instance().mapLayer(layer_id))
        self._choose(layer_id)

    def _follow(self, layer: QgsMapLayer | None) -> None:
        if self._is_open and layer is not None and is_form(layer):
            self._choose(layer.id())
            self._list_soon()

    def _choose(self, layer_id: str | None) -> None:
        if layer_id in self._forms and self._forms[layer_id].has_same_source:
            self._forms[layer_id].refresh()
        elif layer_id is not None:
            self._forms[layer_id] = FormAnswers(QgsProject.instance().mapLayer(layer_id))
        self.form = self._forms.get(layer_id or "")
        self.box.setCurrentIndex(self.box.findData(layer_id))
        self.changed.emit()
