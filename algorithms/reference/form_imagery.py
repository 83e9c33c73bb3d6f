"""The imagery of forms: its parameters, and adding it to each file that is written."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ...core.errors import InputError
from ...core.geodata.source import RasterSource
from ...core.messages import Problem, first_few, tr
from ...core.reference.form.imagery.catalogue import catalogue
from ...core.reference.form.imagery.cutting import Cutting
from ...core.reference.form.imagery.stored import StoredImagery
from ...core.reference.form.imagery.writing import copy_units, store_cuts
from ...core.reference.form.job import Form
from ...core.sample.fields import UNIT_ID
from ..bridge.reading.inputs import Inputs
from ..bridge.reading.sources import is_plain_file
from ..bridge.writing.layer_writer import LayerData
from ..bridge.writing.outputs import Outputs
from ..bridge.writing.staging import connect
from .label_files import Origin


class FormImagery:
    """It is cut once, into the whole form. The blind copies then take their units from that file."""

    def __init__(self, inputs: Inputs, form: Form) -> None:
        self._inputs, self._ids = inputs, form.ids
        self._cutting = _planned(inputs, form)
        self._stored: list[StoredImagery] = []

    def in_form(self, data: LayerData) -> LayerData:
        inputs, cutting = self._inputs, self._cutting
        if cutting is None:
            return data

        def cut(path: Path, layer: str) -> None:
            with connect(path) as database:
                inputs.warn(store_cuts(database, layer, self._ids, cutting, inputs.progress.part(0.1, 0.9)))
            self._stored.append(StoredImagery(path, cutting.layout))

        return replace(data, add_tables=cut)

    def in_copy(self, data: LayerData) -> LayerData:
        return _with_copied(data, self._stored, self._inputs)


def with_imagery_of(files: Sequence[Origin], data: LayerData, inputs: Inputs, outputs: Outputs) -> LayerData:
    """A form of conflicts gets its units' imagery from the forms that were merged."""
    found = (StoredImagery.of(file.place, file.layer) for file in files if is_plain_file(file.place))
    stored = [imagery for imagery in found if imagery]
    if not stored or not data.columns[UNIT_ID][1]:
        return data
    if not outputs.destinations["OUTPUT_CONFLICTS"].is_geopackage:
        warning = Problem(
            "conflicts_without_imagery",
            "The conflicts have no imagery, which only a GeoPackage can hold. To see it, save "
            "OUTPUT_CONFLICTS as a .gpkg file.",
        )
        inputs.warn([warning])
    return _with_copied(data, stored, inputs)


def _with_copied(data: LayerData, sources: Sequence[StoredImagery], inputs: Inputs) -> LayerData:
    def copy(path: Path, layer: str) -> None:
        with connect(path) as database:
            inputs.warn(copy_units(database, layer, data.columns[UNIT_ID][1], sources))

    return replace(data, add_tables=copy) if sources else data


def _planned(inputs: Inputs, form: Form) -> Cutting | None:
    imagery, clouds = _rasters(inputs, "IMAGERY"), _rasters(inputs, "CLOUDS")
    if not imagery:
        if clouds:
            raise InputError("clouds_need_imagery", "CLOUDS marks the clouds in IMAGERY. Set IMAGERY too.")
        return None
    if inputs.given("MAP") and Path(inputs.map().path).resolve() in {
        Path(source.path).resolve() for source in (*imagery, *clouds)
    }:
        raise InputError(
            "map_as_imagery",
            "MAP is also given as imagery, so the interpreters would see what it says. Take it out of "
            "IMAGERY and CLOUDS.",
        )
    found = catalogue(imagery, clouds, inputs.integer("CHIP_PIXELS"), inputs.progress)
    cutting, dates = Cutting.of(found, form.points, form.pixel), found.layout.dates
    inputs.warn(found.warnings)
    inputs.log(
        tr(
            "Dates of imagery: {count:,}, from {first} to {last}. Bands: {bands}.",
            count=len(dates),
            first=dates[0],
            last=dates[-1],
            bands=first_few(found.layout.bands),
        )
    )
    return cutting


def _rasters(inputs: Inputs, name: str) -> list[RasterSource]:
    return [single.raster(name, band=1, continuous=True) for single in inputs.each(name)]
