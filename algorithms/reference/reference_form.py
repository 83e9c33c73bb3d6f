from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from ...core.errors import InputError
from ...core.limits import MAX_CHIP_PIXELS
from ...core.messages import Message, Problem, tr
from ..base import Algorithm
from ..bridge import compat
from ..bridge.parameters import declare, shared

if TYPE_CHECKING:
    from ..bridge.reading.inputs import Inputs
    from ..bridge.writing.outputs import Outputs


class ReferenceForm(Algorithm):
    ID = "referenceform"
    TITLE = tr("Make reference form")
    HELP = (
        tr("Turns a sample into a GeoPackage that is ready to label, in QGIS, QField or Mergin Maps."),
        tr(
            "The form offers the classes by name and hides what the map says. Its style shows each pixel's "
            "outline and whether it is done. Once it is labelled, give it to Estimate accuracy and area."
        ),
        tr(
            "For a team, name the interpreters. Each gets a blind copy with a share of the units, and Merge "
            "labels joins the copies again. A file that holds any answer is never overwritten."
        ),
    )
    EXAMPLE = "SAMPLE=sample.gpkg MAP=map.tif INTERPRETERS=A,B OUTPUT=form.gpkg OUTPUT_FOLDER=copies"
    NUMBERS: ClassVar[dict[str, Message]] = {"SIZE": tr("Units"), "SEED": tr("Seed used")}

    def declare(self) -> list[declare.Parameter]:
        return [
            declare.source(
                "SAMPLE",
                tr("Sample"),
                tr(
                    "Points from Draw sample or from elsewhere, or a table with coordinates. Labels are kept."
                ),
                optional=False,
            ),
            shared.class_map(
                tr(
                    "Gives the pixels' exact outlines and, unless there is a legend table, the classes to "
                    "choose from. Without either, the classes are the sample's own."
                ),
            ),
            shared.legend(),
            declare.text(
                "DATES",
                tr("Years to label"),
                tr("Years with commas between them, such as 2015,2020. The form asks for the class in each."),
            ),
            declare.layers(
                "IMAGERY",
                tr("Imagery with dates"),
                tr(
                    "A file for each date, or a stack with dated bands. The form and the blind copies get "
                    "small pictures (chips) and the values of each unit on each date."
                ),
                compat.RASTERS,
            ),
            declare.text(
                "INTERPRETERS",
                tr("Interpreters"),
                tr("Names with commas between them. Each gets a blind copy in the folder of copies."),
            ),
            *declare.advanced(
                declare.layers(
                    "CLOUDS",
                    tr("Cloud masks"),
                    tr("A mask for each date of the imagery, with 0 where the sky is clear."),
                    compat.RASTERS,
                ),
                declare.choice(
                    "ANSWER",
                    tr("Kind of answer"),
                    tr(
                        "A class, or a number such as tree cover or height. With auto, it is a number if the "
                        "map is continuous or holds the strata of a quantity."
                    ),
                    ("auto", "class", "number"),
                ),
                declare.source(
                    "QUESTIONS",
                    tr("Further questions"),
                    tr(
                        "A table with the columns field, title and choices. Put commas between the choices, "
                        "or leave them out for free text."
                    ),
                ),
                declare.text(
                    "EVENT_YEARS",
                    tr("Years in which a change can fall"),
                    tr("A span such as 2015-2024. The form asks for one class and the year of the change."),
                ),
                declare.number(
                    "OVERLAP",
                    tr("Units labelled twice (%)"),
                    tr("The share of units that go to two interpreters, to measure how well they agree."),
                    10,
                ),
                declare.choice(
                    "DEAL",
                    tr("Units to hand out"),
                    tr("Whether the blind copies and the plot file get only the unlabelled units, or all."),
                    ("unlabelled", "all"),
                ),
                declare.integer(
                    "CHIP_PIXELS",
                    tr("Chip size (pixels)"),
                    tr("The side of the picture round each unit, in pixels of the finest imagery."),
                    33,
                    least=1,
                    most=MAX_CHIP_PIXELS,
                ),
                shared.seed(),
                *shared.coordinate_options(),
                *shared.map_options(),
                shared.encoding(),
            ),
            declare.form_output(
                "OUTPUT",
                tr("Form"),
                tr("A GeoPackage of all units, with their design hidden. Save it in a folder that you keep."),
            ),
            declare.folder_output(
                "OUTPUT_FOLDER",
                tr("Folder of blind copies"),
                tr(
                    "Gets NAME.gpkg for each interpreter, with ids and places but no design or earlier "
                    "labels."
                ),
            ),
            declare.file_output(
                "OUTPUT_CEO",
                tr("Plots for Collect Earth Online"),
                tr("A plot file to upload there. Its export comes back through Merge labels."),
                "CSV files (*.csv)",
            ),
        ]

    def run_job(self, inputs: Inputs, outputs: Outputs) -> dict[str, Any]:
        from ...core.reference.form.asking import QUESTION_COLUMNS, Asking
        from ...core.reference.form.dealing import deal_units, file_names
        from ...core.reference.form.job import prepare_form
        from ...core.reference.form.plot_file import plot_count_warnings, plot_file_text
        from ...core.sample.fields import REFERENCE, STRATUM, UNIT_ID
        from ...core.sample.request import Places
        from .form_imagery import FormImagery
        from .forms import blind_copy, whole_form

        files = file_names(inputs.items("INTERPRETERS"))
        if files and not inputs.given("OUTPUT_FOLDER"):
            raise InputError(
                "copies_need_folder", "The interpreters' copies need a folder. Set OUTPUT_FOLDER."
            )
        if inputs.given("OUTPUT_FOLDER") and not files:
            inputs.warn(
                [Problem("no_interpreters", "No blind copies were made, as INTERPRETERS names nobody.")]
            )
        outputs.reserve_in_folder("OUTPUT_FOLDER", files.values())
        sample = inputs.features("SAMPLE", (UNIT_ID, STRATUM, REFERENCE))
        if sample.is_polygons or sample.scattered_row is not None:
            raise InputError(
                "form_needs_points",
                "A form needs one point per unit, which '{name}' does not have. Run Centroids or Multipart "
                "to singleparts first.",
                name=sample.table.name,
            )
        places = Places(
            sample.points, None, inputs.text("X_FIELD"), inputs.text("Y_FIELD"), inputs.crs("SAMPLE_CRS")
        )
        source = inputs.map() if inputs.given("MAP") else None
        own = inputs.table("QUESTIONS", QUESTION_COLUMNS) if inputs.given("QUESTIONS") else None
        asking = Asking(
            inputs.text("DATES"), inputs.text("EVENT_YEARS"), own, inputs.language, inputs.choice("ANSWER")
        )
        form = prepare_form(
            sample.table, places, source, inputs.legend(), asking, inputs.progress.part(0, 0.1)
        )
        inputs.warn(form.warnings)
        names = list(form.classes.names.values())
        inputs.log(
            tr("Classes to choose from: {names}", names=names) if names else tr("The form asks for a number.")
        )
        out = form.to_deal(inputs.choice("DEAL") if files or inputs.given("OUTPUT_CEO") else "all")
        dealt = (
            deal_units(form.stratum[out], list(files), inputs.number("OVERLAP"), inputs.seed())
            if files
            else {}
        )
        if len(out) < len(form.ids):
            inputs.log(tr("Units handed out: {part:,} of {whole:,}", part=len(out), whole=len(form.ids)))
        if inputs.given("OUTPUT_CEO"):
            inputs.warn(plot_count_warnings(len(out)))
        outputs.text(
            "OUTPUT_CEO", lambda: plot_file_text(form.points.select(out), [form.ids[unit] for unit in out])
        )
        imagery = FormImagery(inputs, form)
        outputs.layer("OUTPUT", lambda: imagery.in_form(whole_form(form, sample)))
        for done, (name, units) in enumerate(dealt.items(), start=1):
            inputs.log(
                tr("Units for {name}, in {file}: {units:,}", name=name, file=files[name], units=len(units))
            )
            outputs.layer_in_folder(
                "OUTPUT_FOLDER", files[name], imagery.in_copy(blind_copy(form, name, out[units]))
            )
            inputs.progress.report(0.9 + 0.1 * done / len(dealt))
        return {"SIZE": len(form.ids), "SEED": inputs.used_seed}
