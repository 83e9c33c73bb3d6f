"""An algorithm's parameters, read as `core` values."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import Any

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsRasterLayer,
)

from ....core.errors import InputError
from ....core.geodata.bands import band_refusal, band_titles, only_band
from ....core.geodata.raster import existing_band
from ....core.geodata.remote import is_remote
from ....core.geodata.source import RasterSource
from ....core.geodata.vectors.shapes import Shapes
from ....core.legend import Legend
from ....core.messages import Message, Problem, tr
from ....core.progress import Progress
from ....core.reference.merge.collect_earth import with_whole_rows
from ....core.strata import Strata
from ....core.survey.estimate import Confidence
from ....core.survey.randomness import new_seed
from ....core.tables.files import as_table, read_cells, refuse_bare_encoding
from ....core.tables.legend_table import LEGEND_COLUMNS, read_legend
from ....core.tables.strata_table import STRATA_COLUMNS, read_strata
from ....core.tables.table import Table
from ....core.tables.typed_numbers import typed_number
from .. import compat
from ..language import interface_language, say, say_of
from .loaded_layers import ask, open_source, plain_table
from .rasters import crs_text, layer_source, style_legend, styled_band, styled_file
from .sources import is_plain_file, loaded_layer, plain_value
from .vectors import Features, read_features


class Inputs:
    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> None:
        self.algorithm, self.parameters = algorithm, dict(parameters)
        self.context, self.feedback = context, feedback
        self.progress = Progress(
            lambda share: feedback.setProgress(100 * share), feedback.isCanceled, compat.thread_limit(context)
        )
        self.language = interface_language()
        self.used_seed: int | None = None
        self.remarks: dict[str, list[Problem]] = {}  # by parameter: how what was read differs from the file
        self.taken: dict[tuple[Any, ...], Any] = {}  # from loaded layers, before the job
        self._raster_layers: dict[str, QgsRasterLayer | None] = {}

    def declares(self, name: str) -> bool:
        return self.algorithm.parameterDefinition(name) is not None

    def value(self, name: str) -> Any:
        return plain_value(self.parameters.get(self._declared(name)), self.context)

    def values(self, name: str) -> list[Any]:
        """Those of a parameter that may have none, one or several."""
        value = self.value(name)
        return value if isinstance(value, list) else [] if value in (None, "") else [value]

    def given(self, name: str) -> bool:
        return bool(self.values(name))

    def text(self, name: str) -> str:
        if isinstance(self.value(name), list):
            return ",".join(map(str, self.value(name)))
        return str(self._read(self.algorithm.parameterAsString, name)).strip()

    def items(self, name: str) -> tuple[str, ...]:
        return tuple(item.strip() for item in re.split("[,;]", self.text(name)) if item.strip())

    def numbers(self, name: str) -> tuple[float, ...]:
        words = self._number_words(name)
        numbers = tuple(number for word in words if (number := typed_number(word.rstrip("%"))) is not None)
        if len(numbers) < len(words):
            raise InputError(
                "not_numbers",
                "{name} is '{text}'. Give numbers with commas between them, such as 1,2,5.",
                name=name,
                text=self.text(name),
            )
        return numbers

    def shares(self, name: str) -> tuple[float, ...]:
        """A list typed as shares or, if any is above 1 or has the sign, as per cent."""
        numbers = self.numbers(name)
        signed = [word.endswith("%") for word in self._number_words(name)]
        if any(signed) and any(number <= 1 and not sign for number, sign in zip(numbers, signed)):
            raise InputError(
                "mixed_shares",
                "{name} is '{text}'. Put % after every number or after none, and write decimals with a "
                "point, as in 0.5%,1%.",
                name=name,
                text=self.text(name),
            )
        if not all(0 <= number <= 100 for number in numbers):
            raise InputError(
                "not_shares", "{name} must be shares from 0 to 1, or per cent from 0 to 100.", name=name
            )
        per_cent = any(signed) or max(numbers, default=0) > 1
        return tuple(number / 100 for number in numbers) if per_cent else numbers

    def choice(self, name: str) -> str:
        return str(self._read(self.algorithm.parameterAsEnumString, name))

    def switch(self, name: str) -> bool:
        return bool(self._read(self.algorithm.parameterAsBoolean, name))

    def integer(self, name: str) -> int:
        return int(self._read(self.algorithm.parameterAsInt, name))

    def band(self, name: str) -> int | None:
        """None if it is not set, for which the dialog gives -1."""
        return self.integer(name) if self.given(name) and self.integer(name) > 0 else None

    def number(self, name: str) -> float:
        return float(self._read(self.algorithm.parameterAsDouble, name))

    def crs(self, name: str) -> str:
        if not self.given(name):
            return ""
        text = crs_text(self._read(self.algorithm.parameterAsCrs, name))
        if not text and isinstance(self.value(name), str):
            raise InputError(
                "unknown_crs",
                "The CRS '{crs}' is not known. Give a code such as EPSG:4326.",
                crs=self.value(name),
            )
        return text

    def seed(self) -> int:
        self.used_seed = self.parameters["SEED"] = self.integer("SEED") if self.given("SEED") else new_seed()
        self.log(tr("Seed: {seed}", seed=self.used_seed))
        return self.used_seed

    def confidence(self) -> Confidence:
        level = self.number("CONFIDENCE") / 100
        return Confidence(level, self.choice("INTERVAL")) if self.declares("INTERVAL") else Confidence(level)

    def raster(self, name: str, band: int | None = None, continuous: bool = False) -> RasterSource:
        """By default the band that the user means. With the study area, if the algorithm has one."""
        layer = self._raster_layer(name)

        def source(band: int) -> RasterSource:
            whole = RasterSource(str(self.value(name)), band) if layer is None else layer_source(layer, band)
            return replace(whole, mask=self.mask, continuous=continuous)

        return source(band or self._band_meant(name, source(1)))

    def optional_raster(self, name: str, continuous: bool = False) -> RasterSource | None:
        return self.raster(name, continuous=continuous) if self.given(name) else None

    def map(self) -> RasterSource:
        return replace(self.raster("MAP"), ignore=self.numbers("IGNORE"))

    def legend(self) -> Legend:
        """The legend table over the map's style. `core` fills what is left from the file."""
        return self.legend_table().over(self.style("MAP"))

    def legend_table(self, name: str = "LEGEND") -> Legend:
        return read_legend(self.table(name, LEGEND_COLUMNS)) if self.given(name) else Legend()

    def style(self, raster: str) -> Legend:
        layer = self._raster_layer(raster) if self.given(raster) else None
        return Legend() if layer is None else style_legend(layer, self._band_chosen(raster) or 1)

    def strata(self) -> Strata | None:
        return self.strata_with_table()[0]

    def strata_with_table(self) -> tuple[Strata, Table] | tuple[None, None]:
        if not self.given("STRATA_TABLE"):
            return None, None
        id_field, size_field = self.text("STRATA_ID_FIELD"), self.text("STRATA_SIZE_FIELD")
        table = self.table("STRATA_TABLE", (*STRATA_COLUMNS, id_field, size_field))
        unit, pixel_size = self.text("STRATA_SIZE_UNIT"), self.number("STRATA_PIXEL_SIZE")
        return read_strata(table, id_field, size_field, unit, pixel_size), table

    def table(self, name: str, expected: Iterable[str] = ()) -> Table:
        features = self.features(name, expected)
        return features.table if features.points is None else features.table.without_filler()

    def shapes(self, name: str) -> Shapes | None:
        return self.table_with_shapes(name)[1] if self.given(name) else None

    def table_with_shapes(self, name: str) -> tuple[Table, Shapes]:
        features = self.features(name, as_shapes=True)
        if features.shapes is None:
            raise InputError("no_geometries", "{name} has no geometries. Give a vector layer.", name=name)
        return features.table, features.shapes

    def features(self, name: str, expected: Iterable[str] = (), as_shapes: bool = False) -> Features:
        """`expected` names columns that may occur, to find the header of a file that has a title."""
        file = None if as_shapes else ask(plain_table, self, name)
        if file is not None:
            cells = read_cells(file.path, file.encoding or self.encoding, file.sheet)
            return Features(as_table(with_whole_rows(cells), expected))
        source, cuts, edits, stored = ask(open_source, self, name)
        features = read_features(source, self.progress, cuts, as_shapes, stored)
        remarks = (*cuts, *edits)
        self.warn(remarks)
        known = self.remarks.setdefault(name, [])
        known += [remark for remark in remarks if remark not in known]
        return features if features.points else replace(features, table=features.table.without_filler())

    def each(self, name: str) -> list[Inputs]:
        """For each layer of a multiple-layers parameter, these inputs with it as the only one."""
        singles = []
        for item in self.values(name):
            singles.append(copy(self))
            singles[-1].parameters = {**self.parameters, name: item}
            singles[-1]._raster_layers, singles[-1].mask, singles[-1].encoding = {}, self.mask, self.encoding
        return singles

    def log(self, message: Message) -> None:
        self.feedback.pushInfo(say(message))

    def warn(self, warnings: Iterable[Problem]) -> None:
        for warning in warnings:
            # A remark is given as its layer is read, and may come again among a result's warnings.
            if not any(warning in remarks for remarks in self.remarks.values()):
                self.feedback.pushWarning(say_of(self.algorithm, warning))

    @cached_property
    def mask(self) -> Shapes | None:
        return self.shapes("MASK") if self.declares("MASK") else None

    @cached_property
    def encoding(self) -> str:
        setting = self.text("ENCODING")
        if setting:
            files = (
                ask(plain_table, self, definition.name(), value)
                for definition in self.algorithm.parameterDefinitions()
                if definition.type() in ("source", "multilayer", "file")
                for value in self.values(definition.name())
            )
            refuse_bare_encoding(setting, {file.path for file in files if file and not file.encoding})
        return setting

    def _number_words(self, name: str) -> list[str]:
        text = re.sub(r"\s*[%％]", "%", self.text(name))
        return [word for word in re.split(r"[,;\s]+", text) if word and word.lower() != "nan"]

    def _band_parameter(self, raster: str) -> str:
        bands = (one for one in self.algorithm.parameterDefinitions() if one.type() == "band")
        # A list of layers cannot be a band parameter's parent, so it has a plain number.
        own = (one.name() for one in bands if one.parentLayerParameterName() == raster)
        return str(next(own, f"{raster}_BAND"))

    def _band_chosen(self, raster: str) -> int | None:
        return self.band(self._band_parameter(raster)) or styled_band(self._raster_layer(raster))

    def _band_meant(self, raster: str, source: RasterSource) -> int:
        """Of several bands, the one that is read goes into the log, the report and the repeat command."""
        parameter, band = self._band_parameter(raster), self._band_chosen(raster) or only_band(source)
        if band is None:
            raise InputError.of(band_refusal(source, parameter))
        titles = band_titles(source)
        if len(titles) > 1 and raster not in self.remarks:
            title = titles[existing_band(band, len(titles), source.name) - 1]
            remark = Problem("band_read", "Band {band} of '{name}' was read.", band=title, name=source.name)
            self.parameters[parameter], self.remarks[raster] = band, [remark]
            self.log(remark)
        return band

    def _declared(self, name: str) -> str:
        """QGIS reads an unknown name as empty, which would hide a slip of ours."""
        if not self.declares(name):
            raise KeyError(f"{self.algorithm.name()} declares no parameter {name!r}")
        return name

    def _read(self, parameter_as: Callable[..., Any], name: str) -> Any:
        return parameter_as(self.parameters, self._declared(name), self.context)

    def _raster_layer(self, name: str) -> QgsRasterLayer | None:
        """None for a bare file, for which QGIS would only compute statistics that we do not need."""
        if name not in self._raster_layers:
            layer = loaded_layer(self.value(name), self.context)
            if not isinstance(layer, QgsRasterLayer) and (
                is_plain_file(self.value(name)) or is_remote(self.value(name))
            ):
                layer = styled_file(self.value(name))
            else:
                layer = self._read(self.algorithm.parameterAsRasterLayer, name)
            # A model or qgis_process has already opened the file, without the style beside it.
            if layer is not None and self.context.temporaryLayerStore().mapLayer(layer.id()) is not None:
                layer = styled_file(layer.source()) or layer
            self._raster_layers[name] = layer
        return self._raster_layers[name]
