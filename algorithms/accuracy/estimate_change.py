from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar

from ...core.messages import Message, tr
from ..base import Algorithm
from ..bridge import compat
from ..bridge.parameters import declare, shared
from ..bridge.parameters import labelled_sample as design_parameters

if TYPE_CHECKING:
    from ..bridge.reading.inputs import Inputs
    from ..bridge.writing.outputs import Outputs


class EstimateChange(Algorithm):
    ID = "estimatechange"
    TITLE = tr("Estimate change over time")
    HELP = (
        tr("Estimates how much was lost each year, and whether that rate rose or fell, with intervals."),
        tr(
            "Each unit needs a class at each date, or else one class and the year of its event. With dates "
            "you also get each class's area at each date, and the hectares that went from class to class."
        ),
        tr("A form from Make reference form needs only the target classes and the periods."),
    )
    EXAMPLE = "SAMPLE=sample.gpkg TARGET_CLASSES=1 PERIODS=2010-2015,2015-2020 OUTPUT_HTML=change.html"
    NUMBERS: ClassVar[dict[str, Message]] = {
        "CONTRAST": tr("Last period's annual rate minus the first's, in hectares"),
        "CONTRAST_SE": tr("Standard error of that difference"),
        "UNITS": tr("Units used"),
    }

    def declare(self) -> list[declare.Parameter]:
        sample, reference, _ = design_parameters.sample()
        return [
            sample,
            declare.text(
                "TARGET_CLASSES",
                tr("Target classes"),
                tr(
                    "Codes or names, with commas between them. With dates, these are the classes whose loss "
                    "is measured, such as forest. With a year of event, they are the events, such as "
                    "deforestation."
                ),
            ),
            declare.text(
                "PERIODS",
                tr("Periods to compare"),
                tr(
                    "With dates, they are like 2010-2015,2015-2020. With a year of event, both end years "
                    "count, so they are like 2011-2015,2016-2020. The last period is compared with the first."
                ),
            ),
            declare.fields(
                "DATE_FIELDS",
                tr("Class at each date"),
                tr(
                    "The columns, each with its year in its name. Columns such as ref_2015 are found "
                    "automatically."
                ),
                "SAMPLE",
            ),
            declare.field(
                "YEAR_FIELD",
                tr("Year of the event (instead of dates)"),
                tr(
                    "The column with the year in which each unit changed. A column called year is found "
                    "automatically."
                ),
                "SAMPLE",
            ),
            shared.strata_table(),
            *declare.advanced(
                declare.layers(
                    "MAPS",
                    tr("Maps of the dates"),
                    tr(
                        "To compare with the sample. Each needs its year in its name, or else give all in "
                        "the order of time."
                    ),
                    compat.RASTERS,
                ),
                shared.legend(),
                reference,
                declare.integer(
                    "MAPS_BAND",
                    tr("Band of the maps of the dates"),
                    tr("For maps with several bands."),
                    least=1,
                ),
                declare.raster(
                    "MAP",
                    tr("Map that the sample was drawn from"),
                    tr(
                        "For points from another tool. It gives the study area and, if they are its classes, "
                        "the strata."
                    ),
                ),
                design_parameters.design(),
                design_parameters.map_field(),
                shared.title(),
                shared.area_unit(),
                *shared.interval_options(),
                *design_parameters.design_options(),
                *design_parameters.subregions(),
            ),
            shared.report(),
            *_tables(),
            *shared.for_publishing(),
        ]

    def run_job(self, inputs: Inputs, outputs: Outputs) -> dict[str, Any]:
        from ...core.accuracy.change.job import estimate_change
        from ...core.accuracy.change.report import data_tables
        from ...core.accuracy.change.report.answer import answer
        from ...core.accuracy.change.report.json_data import change_json
        from ...core.accuracy.change.report.page import change_html
        from ...core.accuracy.change.request import ChangeRequest
        from ...core.accuracy.workbook.books import change_workbook
        from ...core.legend import Legend
        from ...core.reference.changes import classes_of_changes
        from ..bridge.reading.labelled_sample import read_labelled_sample, read_subregions

        _, sample = read_labelled_sample(inputs)
        maps, legend = inputs.each("MAPS"), inputs.legend_table()
        # A merged sample has no list of classes, but its change strata still name them.
        named = {**classes_of_changes(sample.table).names, **sample.labels.on_offer}
        names = Legend({key: name for key, name in named.items() if name != key})
        request = ChangeRequest(
            sample,
            date_fields=inputs.items("DATE_FIELDS"),
            year_field=inputs.text("YEAR_FIELD"),
            target_classes=inputs.items("TARGET_CLASSES"),
            periods=inputs.items("PERIODS"),
            maps=tuple(replace(each.raster("MAPS"), ignore=sample.ignore) for each in maps),
            legend=legend.over(names).over(maps[0].style("MAPS") if maps else Legend()),
            confidence=inputs.confidence(),
            subregions=read_subregions(inputs),
        )
        change = estimate_change(request, inputs.progress)
        inputs.warn([*change.checked.warnings, *change.warnings])
        for message in (change.design.source, *answer(change)):
            inputs.log(message)
        outputs.table("OUTPUT", data_tables.rate_columns, change)
        outputs.table("OUTPUT_AREAS", data_tables.area_columns, change)
        outputs.table("OUTPUT_TRANSITIONS", data_tables.transition_columns, change)
        outputs.table("OUTPUT_BALANCE", data_tables.balance_columns, change)
        outputs.workbook(change_workbook, change)
        outputs.report(change, change_html, change_json)
        contrast = change.contrast
        return {
            "CONTRAST": contrast and contrast.estimate,
            "CONTRAST_SE": contrast and contrast.se,
            "UNITS": change.design.units,
        }


def _tables() -> list[declare.Parameter]:
    return [
        declare.sink(
            "OUTPUT",
            tr("Annual rates"),
            tr("A row for each period, each step or year, and their difference."),
        ),
        declare.sink("OUTPUT_AREAS", tr("Area at each date"), tr("A row for each date and class."), on=False),
        declare.sink(
            "OUTPUT_TRANSITIONS",
            tr("Transitions"),
            tr("A row for each period and pair of classes."),
            on=False,
        ),
        declare.sink(
            "OUTPUT_BALANCE",
            tr("Gain, loss and net change"),
            tr("Three rows for each period and class."),
            on=False,
        ),
    ]
