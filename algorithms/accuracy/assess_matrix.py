from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from qgis.core import QgsProcessingContext, QgsProcessingParameterFile

from ...core.accuracy.matrix.words import MAP, REFERENCE
from ...core.messages import Message, tr
from ..base import Algorithm
from ..bridge.parameters import declare, shared

if TYPE_CHECKING:
    from ..bridge.reading.inputs import Inputs
    from ..bridge.writing.outputs import Outputs


class AssessMatrix(Algorithm):
    ID = "assessmatrix"
    TITLE = tr("Assess an error matrix")
    HELP = (
        tr("Gives accuracies, and with a strata table areas, from an error matrix that you already have."),
        tr(
            "Give the matrix as you typed or exported it. Titles, totals and accuracy columns may stay. Rows "
            "and columns are joined by their labels, and an empty cell is 0."
        ),
        tr(
            "If the sample was stratified by map class, add a strata table with each class's size. Without "
            "one, the figures describe the sample, not the whole map."
        ),
    )
    EXAMPLE = "MATRIX=matrix.csv ROWS=map STRATA_TABLE=strata.csv OUTPUT=areas.csv OUTPUT_HTML=report.html"
    NUMBERS: ClassVar[dict[str, Message]] = {
        "OVERALL_ACCURACY": tr("Overall accuracy"),
        "OVERALL_ACCURACY_SE": tr("Standard error of the overall accuracy"),
        "UNITS": tr("Units used"),
    }

    def declare(self) -> list[declare.Parameter]:
        return [
            declare.described(
                QgsProcessingParameterFile,
                "MATRIX",
                tr("Error matrix"),
                tr(
                    "A CSV, TSV, TXT, XLSX, XLS, ODS or DBF file with the classes along the top and down "
                    "the side. Of a workbook, the first sheet is read. Intervals and areas need whole counts."
                ),
                fileFilter="Tables (*.csv *.tsv *.txt *.xlsx *.xls *.ods *.dbf);;All files (*.*)",
            ),
            declare.choice(
                "ROWS",
                tr("What are the rows? (you must choose)"),
                tr(
                    "Whether each row is a class of the map or of the reference. There is no default, since "
                    "a wrong guess would swap user's and producer's accuracy."
                ),
                (MAP, REFERENCE),
                default=False,
            ),
            shared.strata_table(),
            shared.legend(),
            *declare.advanced(
                *shared.strata_table_options(),
                shared.key_classes(),
                shared.title(),
                shared.area_unit(),
                *shared.interval_options(),
                shared.accept(),
                shared.encoding(),
            ),
            shared.report(),
            *shared.assessment_tables(),
            *shared.for_publishing(),
        ]

    def checkParameterValues(
        self, parameters: dict[str, Any], context: QgsProcessingContext
    ) -> tuple[bool, str]:
        """A blank ROWS gets our explanation, not QGIS's bare refusal."""
        return super().checkParameterValues({**parameters, "ROWS": parameters.get("ROWS") or None}, context)

    def run_job(self, inputs: Inputs, outputs: Outputs) -> dict[str, Any]:
        from ...core.accuracy.matrix.job import MatrixRequest, assess_matrix
        from ...core.accuracy.matrix.report import matrix_html, matrix_json
        from ...core.accuracy.matrix.result import BareMatrix
        from ...core.tables.files import read_cells
        from .outputs import write_estimation, write_tables

        request = MatrixRequest(
            cells=read_cells(inputs.text("MATRIX"), inputs.encoding, spaces=True),
            rows=inputs.choice("ROWS") if inputs.given("ROWS") else "",
            strata=inputs.strata(),
            legend=inputs.legend_table(),
            confidence=inputs.confidence(),
            fpc=inputs.switch("FPC"),
            accept=inputs.items("ACCEPT"),
            key_classes=inputs.items("KEY_CLASSES"),
        )
        result = assess_matrix(request)
        if not isinstance(result, BareMatrix):
            return write_estimation(result, inputs, outputs)
        inputs.log(result.source)
        numbers = write_tables(result, "amount", inputs, outputs)
        outputs.report(result, matrix_html, matrix_json)
        return {**numbers, "UNITS": None}
