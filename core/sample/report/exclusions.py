"""What was left out, and why."""

from __future__ import annotations

from ...legend import Legend
from ...messages import tr
from ...report.blocks import Section, captioned, paragraph
from ...report.markup import Element
from ...report.numbers import count
from ...report.selection import MOST_TABLE_ROWS, largest
from ...report.tables import reasons_table, table
from ..summary import NONE, UNIT_EXCLUSIONS, DesignSummary
from .design import skipped_sentence, stratum_label


def exclusions_section(design: DesignSummary, legend: Legend) -> Section:
    title = tr("What was left out")
    skipped = skipped_sentence(design)
    if not design.excluded_units:
        return Section("left-out", title, paragraph(skipped, tr("Every sample unit was used.")))
    assumption = tr(
        "Each stratum in the estimate keeps its full area. This assumes that its units left out are like its "
        "others, and gives a bias if they were harder to map."
    )
    content = [
        None if design.kind == NONE else paragraph(skipped, assumption),
        captioned(
            tr("Units left out, by reason"), reasons_table(design.excluded, UNIT_EXCLUSIONS, tr("Units"))
        ),
        _by_stratum(design, legend) if design.has_strata else None,
    ]
    return Section("left-out", title, content)


def _by_stratum(design: DesignSummary, legend: Legend) -> Element | None:
    strata = {stratum.key: stratum for stratum in design.strata if stratum.excluded_units}
    if not strata:
        return None
    shown = largest({key: stratum.excluded_units for key, stratum in strata.items()}, MOST_TABLE_ROWS)
    reasons = list(
        dict.fromkeys(
            reason for stratum in strata.values() for reason, units in stratum.excluded.items() if units
        )
    )
    rows = [
        [
            stratum_label(design, legend, strata[key]),
            *(count(strata[key].excluded.get(reason, 0)) for reason in reasons),
            count(strata[key].units),
        ]
        for key in shown.keys
    ]
    headings = [tr("Stratum"), *(UNIT_EXCLUSIONS.get(reason, reason) for reason in reasons), tr("Units used")]
    outside = design.excluded_units - sum(stratum.excluded_units for stratum in strata.values())
    return captioned(
        tr("Units left out, by stratum"),
        table(headings, rows),
        tr("Units left out that belong to no stratum: {count:,}.", count=outside) if outside > 0 else None,
        shown.note,
    )
