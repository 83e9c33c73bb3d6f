"""The report of a map against a full reference."""

from __future__ import annotations

from ....messages import ENGLISH, Language, tr
from ....report.area_units import area_unit
from ....report.blocks import Section, callout, paragraph, strong
from ....report.checks import checks_section
from ....report.markup import Text
from ....report.methods import methods_section
from ....report.numbers import HECTARES, PERCENT, count
from ....report.page import page
from ....report.run import Run
from ...report.class_accuracy import class_accuracy_section
from ...report.confusions import confusions_section
from ...report.findings import exact_findings
from ...report.matrices import ShownMatrix, matrices_section
from ...report.methods import agreement_measures
from ...report.other_measures import other_measures_section
from ...report.view import AREA, AssessmentView, class_sizes
from ..result import ALIGNMENTS, MapComparison
from .areas import counted_areas_section, largest_gap_sentence
from .matching import (
    cell_area_sentence,
    matching_section,
    one_sided_sentence,
    pixels_left_out_section,
    polygons_sentence,
    where_section,
)


def comparison_html(comparison: MapComparison, run: Run, language: Language = ENGLISH) -> str:
    assessment, hectares = comparison.assessment, comparison.matrix_ha
    view = AssessmentView(assessment, comparison.legend, class_sizes(comparison), AREA, tr("Pixels"), None)
    matrices = [ShownMatrix(tr("Pixels"), assessment.counts, count)]
    if hectares is not None:
        matrices.append(ShownMatrix(tr("Area ({unit})", unit=area_unit().symbol), hectares, HECTARES.number))
    matrices.append(ShownMatrix(tr("Share of the area, in per cent"), assessment.matrix))
    sections = [
        _findings(comparison, view),
        where_section(comparison),
        counted_areas_section(comparison, view),
        matrices_section(view, matrices),
        class_accuracy_section(view),
        other_measures_section(view),
        confusions_section(view),
        matching_section(comparison, view),
        checks_section(comparison.checked),
        pixels_left_out_section(comparison),
        _methods(comparison, run),
    ]
    return page(tr("Comparison with a full reference"), comparison.subject, sections, run, language)


def _findings(comparison: MapComparison, view: AssessmentView) -> Section:
    counts: list[tuple[Text, Text]] = [(tr("Pixels compared"), count(view.assessment.units))]
    caution = None
    if comparison.polygons is not None:
        counts.append((tr("Polygons"), count(comparison.polygons)))
        caution = callout(tr("The reference is a set of polygons"), paragraph(polygons_sentence(comparison)))
    share = strong(PERCENT.amount(view.assessment.overall_accuracy.estimate))
    agreement = tr("The map agrees with the reference on {share} of the area compared.", share=share)
    remarks = largest_gap_sentence(comparison, view), one_sided_sentence(comparison)
    return exact_findings(comparison, view, caution, counts, agreement, *remarks)


def _methods(comparison: MapComparison, run: Run) -> Section:
    total_ha = comparison.total_ha
    steps = [
        tr(
            "The map was compared with the reference “{name}” at every pixel that is valid in both "
            "({pixels:,}).",
            name=comparison.reference_name,
            pixels=comparison.assessment.units,
        ),
        ALIGNMENTS[comparison.alignment],
        polygons_sentence(comparison),
        one_sided_sentence(comparison),
        None if total_ha is None else tr("The area assessed was {area}.", area=HECTARES.amount(total_ha)),
        cell_area_sentence(comparison),
        tr("All measures come from the error matrix in shares of area, and take the reference as right."),
    ]
    return methods_section([*steps, agreement_measures()], run)
