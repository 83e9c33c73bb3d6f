"""The pairs of classes that the map confuses most."""

from __future__ import annotations

from ...messages import tr
from ...report.blocks import Section, captioned, paragraph
from ...report.markup import Content, Element, Text
from ...report.numbers import PERCENT, SHARE, count
from ...report.tables import table
from .view import AssessmentView


def confusions_section(view: AssessmentView, more: Content = None) -> Section:
    agreement = paragraph(tr("The map and the reference agree throughout."))
    content = [_ranking(view), more] if view.assessment.confusions else [agreement]
    return Section("confusions", tr("Commonest confusions"), content)


def _ranking(view: AssessmentView) -> Element:
    classes, counted = view.assessment.classes, [view.counted] if view.counted else []
    rows = [
        [
            view.label(classes[confusion.mapped]),
            view.label(classes[confusion.reference]),
            *([count(confusion.units)] if counted else []),
            SHARE.number(confusion.share),
            PERCENT.number(confusion.share_of_errors),
        ]
        for confusion in view.assessment.confusions
    ]
    headings = [*pair_headings(), *counted, view.whole.share, tr("% of all error")]
    return captioned(view.whole.ranking, table(headings, rows, text_columns=2))


def pair_headings() -> list[Text]:
    return [tr("The map shows"), tr("The reference says")]
