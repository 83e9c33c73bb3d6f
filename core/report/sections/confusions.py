"""The pairs of classes that the map confuses most."""

from __future__ import annotations

from ...messages import tr
from ..numbers import PERCENT, SHARE, count
from ..page import Section, captioned, paragraph
from ..tables import table
from ..view import AssessmentView


def confusions_section(view: AssessmentView) -> Section:
    title, classes = tr("Commonest confusions"), view.assessment.classes
    rows = [
        [
            view.label(classes[confusion.mapped]),
            view.label(classes[confusion.reference]),
            count(confusion.units),
            SHARE.number(confusion.share),
            PERCENT.number(confusion.share_of_errors),
        ]
        for confusion in view.assessment.confusions
    ]
    if not rows:
        return Section("confusions", title, paragraph(tr("The map and the reference agree at every unit.")))
    if view.sample_only:
        ranking, share = tr("Ranked by the number of units"), tr("% of the sample")
    else:
        ranking, share = tr("Ranked by the area that they affect"), tr("% of the area")
    headings = [tr("The map shows"), tr("The reference says"), tr("Units"), share, tr("% of all error")]
    return Section("confusions", title, captioned(ranking, table(headings, rows, text_columns=2)))
