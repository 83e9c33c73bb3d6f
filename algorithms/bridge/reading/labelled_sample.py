"""Reads the parameters that `design_parameters` declares."""

from __future__ import annotations

from ....core.errors import InputError
from ....core.sample import fields
from ....core.sample.map_side import MAP_COLUMNS
from ....core.sample.request import EstimateRequest
from ....core.tables.strata_table import HECTARES_IN
from .inputs import Inputs
from .vectors import Features


def read_labelled_sample(inputs: Inputs) -> tuple[Features, EstimateRequest]:
    reference, mapped, stratum = map(inputs.text, ("REFERENCE_FIELD", "MAP_FIELD", "STRATUM_FIELD"))
    reference = reference or fields.REFERENCE
    features = inputs.features("SAMPLE", (reference, mapped, stratum, fields.STRATUM, *MAP_COLUMNS))
    if features.scattered_row is not None:
        raise InputError(
            "multipoint_unit",
            "Feature {row} of '{name}' is several points, but a unit is one. Run Multipart to "
            "singleparts first.",
            row=features.scattered_row,
            name=features.table.name,
        )
    return features, EstimateRequest(
        sample=features.table,
        points=features.points,
        polygons=features.shapes if features.is_polygons else None,
        x_field=inputs.text("X_FIELD"),
        y_field=inputs.text("Y_FIELD"),
        sample_crs=inputs.crs("SAMPLE_CRS"),
        reference_field=reference,
        reference_ignore=inputs.items("REFERENCE_IGNORE"),
        fraction_fields=inputs.items("FRACTION_FIELDS") if inputs.declares("FRACTION_FIELDS") else (),
        target_class=inputs.text("TARGET_CLASS") if inputs.declares("TARGET_CLASS") else "",
        map=inputs.map() if inputs.given("MAP") else None,
        map_field=mapped,
        mask=inputs.mask,
        ignore=inputs.numbers("IGNORE"),
        reference_codes=inputs.choice("REFERENCE_CODES"),
        legend=inputs.legend(),
        design=inputs.choice("DESIGN"),
        strata_map=inputs.raster("STRATA") if inputs.given("STRATA") else None,
        stratum_field=stratum,
        strata=inputs.strata(),
        merge_strata=tuple(tuple(group.split("+")) for group in inputs.items("MERGE_STRATA")),
        skip_strata=inputs.items("SKIP_STRATA"),
        cluster_field=inputs.text("CLUSTER_FIELD"),
        unit_area_field=inputs.text("UNIT_AREA_FIELD"),
        hectares_per_unit_area=HECTARES_IN[inputs.choice("UNIT_AREA_UNIT")],
        drawn_by_area=inputs.switch("DRAWN_BY_AREA"),
        fpc=inputs.switch("FPC"),
        confidence=inputs.confidence(),
    )
