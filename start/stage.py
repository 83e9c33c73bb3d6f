"""How far the project's job has come, as its layers tell."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from qgis.core import QgsMapLayer, QgsProject, QgsRasterLayer, QgsVectorLayer

from ..algorithms.bridge.reading.forms import file_of, holds_design, is_form
from ..labelling.form_answers import FormAnswers
from .steps import seeds_of


class Stage(NamedTuple):
    next_step: int  # 0 while there is no map to start from
    sample: QgsVectorLayer | None
    form: QgsVectorLayer | None
    labelled: int
    units: int


def read_stage(selected: QgsMapLayer | None) -> Stage:
    """Of several samples or forms it takes the selected one, or else the topmost."""
    layers = [selected, *QgsProject.instance().layerTreeRoot().layerOrder()]
    forms: list[QgsVectorLayer] = list(filter(is_form, layers))
    sample = next(filter(_is_sample, layers), None)
    if not forms:
        has_map = any(
            isinstance(layer, QgsRasterLayer) and layer.providerType() == "gdal" for layer in layers
        )
        return Stage(2 if sample is not None else 1 if has_map else 0, sample, None, 0, 0)
    done, total = _counts(forms[0].id(), forms[0].source(), _saved_at(forms[0]))
    next_step = 3 if done < total else 4
    if sample is not None and selected not in forms and seeds_of(sample) not in map(seeds_of, forms):
        next_step = 2
    return Stage(next_step, sample, forms[0], done, total)


@lru_cache(maxsize=1)
def _counts(layer_id: str, *state: object) -> tuple[int, int]:
    """Counting a large form is slow, so it is done again only in a new state."""
    queue = FormAnswers(QgsProject.instance().mapLayer(layer_id)).queue
    return queue.done, queue.total


def _saved_at(form: QgsVectorLayer) -> tuple[int, ...]:
    files = file_of(form), Path(f"{file_of(form)}-wal")
    return tuple(file.stat().st_mtime_ns for file in files if file.is_file())


def _is_sample(layer: QgsMapLayer) -> bool:
    """An estimate's layer of right and wrong units holds the design too."""
    return holds_design(layer) and not is_form(layer) and "ref_class" not in layer.fields().names()
