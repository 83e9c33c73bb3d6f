"""Reads the parameters that describe a labelled sample and its design."""

from __future__ import annotations

from dataclasses import replace

from ....core.errors import InputError
from ....core.legend import Legend
from ....core.reference.changes import changes_answered
from ....core.sample import fields
from ....core.sample.form_fields import LABELLED_AT
from ....core.sample.map_side import MAP_COLUMNS
from ....core.sample.regions import SubregionSource
from ....core.sample.request import LabelColumns, MapSource, Places, SampleRequest, StatedDesign
from ....core.tables.matching import CANNOT_INTERPRET
from ....core.tables.strata_table import HECTARES_IN
from .forms import read_form_style
from .inputs import Inputs
from .loaded_layers import ask
from .vectors import Features


def read_labelled_sample(inputs: Inputs) -> tuple[Features, SampleRequest]:
    reference, mapped, stratum = map(inputs.text, ("REFERENCE_FIELD", "MAP_FIELD", "STRATUM_FIELD"))
    reference = reference or fields.REFERENCE
    features = inputs.features("SAMPLE", (reference, mapped, stratum, fields.STRATUM, *MAP_COLUMNS))
    # The strata table's own name for the strata is the likeliest one in the sample too.
    stratum = stratum or features.table.find(inputs.text("STRATA_ID_FIELD")) or ""
    if features.scattered_row is not None:
        raise InputError(
            "multipoint_unit",
            "Feature {row} of '{name}' is several points, but a unit is one. Run Multipart to "
            "singleparts first.",
            row=features.scattered_row,
            name=features.table.name,
        )
    polygons = features.shapes if features.is_polygons else None
    return features, SampleRequest(
        features.table,
        Places(
            features.points,
            polygons,
            inputs.text("X_FIELD"),
            inputs.text("Y_FIELD"),
            inputs.crs("SAMPLE_CRS"),
        ),
        replace(label_columns(inputs, "SAMPLE", features), codes=inputs.choice("REFERENCE_CODES")),
        MapSource(inputs.map() if inputs.given("MAP") else None, mapped),
        mask=inputs.mask,
        ignore=inputs.numbers("IGNORE"),
        legend=inputs.legend() if inputs.declares("LEGEND") else Legend(),
        design=StatedDesign(
            kind=inputs.choice("DESIGN"),
            strata_map=inputs.raster("STRATA") if inputs.given("STRATA") else None,
            stratum_field=stratum,
            strata=inputs.strata(),
            merge_strata=tuple(tuple(group.split("+")) for group in inputs.items("MERGE_STRATA")),
            skip_strata=inputs.items("SKIP_STRATA"),
            cluster_field=inputs.text("CLUSTER_FIELD"),
            weight_field=inputs.text("WEIGHT_FIELD"),
            unit_area_field=inputs.text("UNIT_AREA_FIELD"),
            hectares_per_unit_area=HECTARES_IN[inputs.choice("UNIT_AREA_UNIT")],
            drawn_by_area=inputs.switch("DRAWN_BY_AREA"),
            fpc=inputs.switch("FPC"),
        ),
        accept=inputs.items("ACCEPT"),
    )


def label_columns(inputs: Inputs, name: str, features: Features) -> LabelColumns:
    """With the classes on offer, if the layer is a form."""
    columns = LabelColumns(
        inputs.text("REFERENCE_FIELD") or fields.REFERENCE,
        ignore=inputs.items("REFERENCE_IGNORE"),
        on_offer=changes_answered(features.table),
    )
    if features.fields is None or not features.table.find(LABELLED_AT):
        return columns
    form = ask(read_form_style, inputs, name)
    if form is None:
        return columns
    if form.is_blind_copy:
        raise InputError(
            "blind_copy",
            "'{name}' is an interpreter's blind copy, which does not hold the sample's design. Run Merge "
            "labels on it, with the form as “Sample” (SAMPLE), and give the result here.",
            name=features.table.name,
        )
    classes = {key: name for key, name in form.classes.items() if key != CANNOT_INTERPRET}
    return replace(columns, on_offer={**classes, **columns.on_offer})


def read_subregions(inputs: Inputs) -> SubregionSource:
    column = inputs.text("DOMAIN_FIELD")
    if not inputs.given("REGIONS"):
        return SubregionSource(column)
    return SubregionSource(inputs.text("REGION_FIELD") or column, inputs.table_with_shapes("REGIONS"))


def read_second_map(inputs: Inputs) -> MapSource:
    raster = inputs.optional_raster("SECOND_MAP")
    return MapSource(
        raster and replace(raster, ignore=inputs.numbers("IGNORE")), inputs.text("SECOND_MAP_FIELD")
    )
