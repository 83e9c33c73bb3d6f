"""An algorithm's outputs. Either all are written, or none is and earlier files survive."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from traceback import clear_frames
from types import TracebackType
from typing import Any, TypeVar

from qgis.core import (
    QgsProcessingContext,
    QgsRasterRenderer,
)

from ....core.errors import OutputError
from ....core.geodata.gdal_calls import GdalError
from ....core.messages import Language, Problem
from ....core.reference.form.imagery.stored import remove_imagery
from ....core.report.area_units import areas_in
from ....core.report.charts.standalone import chart_files
from ....core.report.json_values import json_text
from ....core.report.run import Run
from ....core.report.workbook import Workbook
from ..language import with_labels
from ..parameters.declare import FOR_LABELLING
from ..reading.escaped_paths import place_to_write, qgis_misreads
from ..reading.inputs import Inputs
from .destinations import Destination, find_destinations, refuse_collisions
from .label_guard import refuse_other_layers, refuse_to_replace_labels
from .layer_writer import LayerData, fill, write_file
from .loading import WrittenLayer, hand_over, loading_details
from .provenance import describe_run
from .raster_outputs import refuse_other_formats, style_file_text
from .staging import Staging, cannot_write, connect, failing_as_output
from .styles import Style
from .workbook_file import write_workbook

Result = TypeVar("Result")


class Outputs:
    def __init__(self, inputs: Inputs) -> None:
        self._inputs = inputs
        self.destinations = find_destinations(inputs)
        self._loading = {name: loading_details(inputs, name) for name in self.destinations}
        self._staging = Staging()
        self._results: dict[str, str] = {}
        self._layers: dict[str, Style | None] = {}
        self._files: list[Destination] = []

    def __enter__(self) -> Outputs:
        try:
            self._reserve(self.destinations.values())
        except BaseException:
            self._staging.clean_up()
            raise
        return self

    def __exit__(self, kind: object, error: object, trace: TracebackType | None) -> None:
        # The failed calls still hold their writers, and Windows cannot remove an open file.
        clear_frames(trace)
        self._staging.clean_up()

    def layer(self, name: str, make: Callable[[], LayerData]) -> None:
        """`make` is called only if the output is wanted."""
        destination = self.destinations.get(name)
        if destination is None:
            return
        data = make()
        if destination.path is None:
            self._results[name] = self._write_through_qgis(name, data)
        else:
            staged = self._write_file(data, destination.path, destination)
            self._results[name] = _address(destination, staged)
        self._layers[name] = data.style
        if self._inputs.algorithm.parameterDefinition(name).metadata().get(FOR_LABELLING):
            self._warn_if_temporary(name)

    def table(self, name: str, columns: Callable[..., Any], *arguments: Any) -> None:
        self.layer(name, lambda: LayerData(columns(*arguments)))

    def reserve_in_folder(self, name: str, files: Iterable[str]) -> None:
        """For GeoPackages of one layer each. They get the checks that other outputs had at the start."""
        folder = self._path(name)
        if folder is None or not (places := [Destination(folder / file) for file in files]):
            return
        self._reserve_files(name, places)
        for place in places:
            refuse_other_layers(place)
        self._warn_if_temporary(name)
        self._results[name] = str(folder)

    def layer_in_folder(self, name: str, file: str, data: LayerData) -> None:
        path = Path(self._results[name], file)
        self._write_file(data, path, Destination(path))

    @contextmanager
    def raster(self, name: str) -> Iterator[Path | None]:
        """Where `core` is to write the GeoTIFF, or None if it is not wanted. Style it afterwards."""
        path = self._path(name)
        if path is None:
            yield None
            return
        refuse_other_formats(name, path)
        with failing_as_output(path):
            yield self._staging.path(path)
        self._results[name], self._layers[name] = str(path), None

    def style_raster(self, name: str, renderer: QgsRasterRenderer) -> None:
        """For when it is loaded on completion and, by a style file beside it, when it is opened later."""
        path = self._path(name)
        if path is not None:
            with failing_as_output(path):
                self._staging.path(path).with_suffix(".qml").write_text(style_file_text(renderer), "utf-8")
            # The layer takes the renderer over, so each output needs one of its own.
            self._layers[name] = lambda layer: layer.setRenderer(renderer)

    def text(self, name: str, make: Callable[[], str]) -> None:
        path = self._path(name)
        if path is not None:
            with failing_as_output(path):
                self._staging.path(path).write_text(make(), encoding="utf-8")
            self._results[name] = str(path)

    def report(
        self,
        result: Result,
        as_html: Callable[[Result, Run, Language], str],
        as_json: Callable[[Result, Run, Language], dict[str, Any]],
    ) -> None:
        run, language = describe_run(self._inputs), self._inputs.language
        with areas_in(run.area_unit):
            page = cache(lambda: as_html(result, run, with_labels(self._inputs.algorithm)))
            self.text("OUTPUT_HTML", page)
            if folder := self._path("OUTPUT_FIGURES"):
                self._write_charts(folder, chart_files(page()))
        self.text("OUTPUT_JSON", lambda: json_text(as_json(result, run, language)))

    def workbook(self, make: Callable[..., Workbook], *arguments: Any) -> None:
        path = self._path("OUTPUT_WORKBOOK")
        if path is None:
            return
        if path.suffix.lower() != ".xlsx":
            raise OutputError(
                "workbook_needs_xlsx", "'{path}' is to be a workbook, so end it in .xlsx.", path=str(path)
            )
        run = describe_run(self._inputs)
        try:
            with failing_as_output(path), areas_in(run.area_unit):
                write_workbook(make(*arguments), self._staging.path(path), run, self._inputs.language)
        except GdalError as error:
            raise cannot_write(path, str(error)) from error
        self._results["OUTPUT_WORKBOOK"] = str(path)

    def commit(self) -> tuple[dict[str, str], Callable[[QgsProcessingContext], None]]:
        """Returns the outputs' addresses, and what is left to do on the main thread."""
        self._inputs.progress.check()
        # Somebody may have saved a label while the job ran.
        for destination in self._files:
            refuse_to_replace_labels(destination)
        for file in self._staging.side_files():
            refuse_to_replace_labels(Destination(file), is_side_file=True)
        replaced = {file.path for file in self._files if file.path and file.path.exists()}
        self._staging.commit()
        layers = [
            WrittenLayer(
                self._results[name],
                style,
                self.destinations[name].path,
                self.destinations[name].path in replaced,
                self._loading.get(name),
            )
            for name, style in self._layers.items()
        ]
        return self._results, partial(hand_over, layers)

    def _path(self, name: str) -> Path | None:
        return self.destinations[name].path if name in self.destinations else None

    def _reserve(self, destinations: Iterable[Destination]) -> None:
        for destination in destinations:
            if destination.path is not None and not destination.is_folder:
                self._staging.reserve(destination.path)
                refuse_to_replace_labels(destination)
                self._files.append(destination)

    def _reserve_files(self, name: str, places: list[Destination]) -> None:
        refuse_collisions(self._inputs, [*self.destinations.items(), *((name, place) for place in places)])
        self._reserve(places)

    def _write_charts(self, folder: Path, charts: dict[str, str]) -> None:
        self._reserve_files("OUTPUT_FIGURES", [Destination(folder / file) for file in charts])
        for file, chart in charts.items():
            with failing_as_output(folder / file):
                self._staging.path(folder / file).write_text(chart, encoding="utf-8")
        self._results["OUTPUT_FIGURES"] = str(folder)

    def _write_file(self, data: LayerData, path: Path, destination: Destination) -> Path:
        staged = self._staging.path(path)
        with place_to_write(staged, path) as place:
            write_file(data, place, destination, self._inputs.progress)
        if destination.is_geopackage:
            with failing_as_output(path):
                with connect(staged) as database:
                    remove_imagery(database, destination.layer_name)
                if data.add_tables is not None:
                    data.add_tables(staged, destination.layer_name)
        if qgis_misreads(path):
            warning = Problem(
                "escaped_path",
                "QGIS cannot show a GeoPackage that has a code such as %20 in its path. To see '{path}', "
                "first rename it or its folder.",
                path=str(path),
            )
            self._inputs.warn([warning])
        return staged

    def _warn_if_temporary(self, name: str) -> None:
        if self.destinations[name].is_temporary:
            warning = Problem(
                "temporary_output",
                "{name} is temporary: QGIS deletes it on closing, with any labels in it. Before you start "
                "labelling, run this again and choose where to save it.",
                name=name,
            )
            self._inputs.warn([warning])

    def _write_through_qgis(self, name: str, data: LayerData) -> str:
        inputs = self._inputs
        sink, address = inputs.algorithm.parameterAsSink(
            inputs.parameters, name, inputs.context, data.fields, data.wkb_type, data.crs
        )
        fill(sink, data, name, inputs.progress)
        del sink
        return str(address)


def _address(destination: Destination, staged: Path) -> str:
    """A bare path is enough, and is what scripts expect, unless the GeoPackage has other layers."""
    if destination.is_geopackage:
        with connect(staged) as database:
            (layers,) = database.execute(
                "SELECT count(*) FROM gpkg_contents WHERE table_name NOT IN ('layer_styles', 'unit_series')"
            ).fetchone()
        if layers > 1 or destination.table:
            return f"{destination.path}|layername={destination.layer_name}"
    return str(destination.path)
