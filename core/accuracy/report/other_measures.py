"""Summary scores, kappa, F1 and IoU, and the kinds of disagreement."""

from __future__ import annotations

from ...messages import Message, tr
from ...report.blocks import Section, captioned, paragraph, strong, subheading
from ...report.estimate_cells import estimate_cells, estimate_headings, estimate_notes, interval_sentence
from ...report.markup import Content, Element
from ...report.numbers import COEFFICIENT, PERCENT, SHARE
from ...report.selection import MOST_TABLE_ROWS
from ...report.tables import ColumnGroup, table
from ..matrix_measures import kappa_wording
from .radar import accuracy_radar
from .score_table import Measure, score_table
from .view import AREA, AssessmentView


def other_measures_section(view: AssessmentView) -> Section:
    assessment = view.assessment
    overlap = [
        Measure(tr("F1 score (%)"), assessment.f1),
        Measure(tr("Intersection over union, IoU (%)"), assessment.iou),
    ]
    dash = tr("A dash means undefined: neither the map nor the reference has the class.")
    content = [
        _summary(view),
        score_table(tr("F1 score and IoU by class"), view, overlap, dash),
        accuracy_radar(view),
        _disagreement(view),
        _class_errors(view),
        subheading(tr("Kappa")),
        _kappa(view),
    ]
    return Section("measures", tr("Other measures"), content, appendix=True)


def _summary(view: AssessmentView) -> Element:
    assessment, overall = view.assessment, view.assessment.overall_accuracy
    scores = [
        (tr("Mean user's accuracy"), assessment.mean_users_accuracy),
        (tr("Mean producer's accuracy"), assessment.mean_producers_accuracy),
        (tr("Mean F1 score (macro)"), assessment.macro_f1),
        (tr("F1 score weighted by class size"), assessment.weighted_f1),
    ]
    name, why = tr("Overall accuracy"), None
    if view.confidence and view.whole is AREA:
        name, why = tr("Overall accuracy, weighted by area"), _why_raw_differs(view)
        scores.insert(0, (tr("Raw accuracy: units that agree"), assessment.raw_accuracy))
    headings = estimate_headings(view.confidence, [overall]) if view.confidence else [tr("Value")]
    rows: list[list[Content]] = [[name, *estimate_cells(overall, PERCENT)[: len(headings)]]]
    rows += [[label, PERCENT.number(score), *[None] * (len(rows[0]) - 2)] for label, score in scores]
    return captioned(
        tr("The map as a whole, in per cent"),
        table([tr("Measure"), *headings], rows),
        why,
        tr("Means are over the classes for which the measure is defined."),
        *(estimate_notes(view.confidence, [overall]) if view.confidence else []),
        style="whole",
    )


def _why_raw_differs(view: AssessmentView) -> Message | None:
    assessment = view.assessment
    if PERCENT.number(assessment.raw_accuracy) == PERCENT.number(assessment.overall_accuracy.estimate):
        return None
    return tr(
        "Raw and weighted accuracy differ because units stand for unequal areas, and only the weighted one "
        "describes the map."
    )


def _disagreement(view: AssessmentView) -> Element:
    parts = view.assessment.disagreement
    rows: list[tuple[Content, Message, float]] = [
        (tr("Quantity"), tr("The map has too much or too little of a class."), parts.quantity),
        (tr("Allocation"), tr("The amounts match, but the places are wrong."), parts.allocation),
        (_part(tr("Exchange")), tr("Two classes swap places."), parts.exchange),
        (_part(tr("Shift")), tr("Three or more classes displace each other."), parts.shift),
    ]
    return captioned(
        tr("Kinds of disagreement"),
        table(
            [tr("Kind"), tr("Meaning"), view.whole.disagreement],
            [(kind, meaning, SHARE.number(share)) for kind, meaning, share in rows],
            [tr("Total"), None, SHARE.number(parts.total)],
            text_columns=2,
        ),
        tr("The total is quantity plus allocation, and allocation is exchange plus shift."),
        style="whole",
    )


def _part(name: Message) -> Element:
    return Element("span", name, class_="part")


def _class_errors(view: AssessmentView) -> Element:
    shown, assessment = view.shown(MOST_TABLE_ROWS), view.assessment
    errors = (assessment.commission_error, assessment.omission_error)
    rows = []
    for key in shown.keys:
        parts = assessment.class_disagreement[key]
        shares = map(SHARE.number, (parts.quantity, parts.allocation, parts.exchange, parts.shift))
        rows.append([view.label(key), *(PERCENT.number(error[key]) for error in errors), *shares])
    groups = [
        ColumnGroup(tr("Error (% of the class)"), [tr("Commission"), tr("Omission")]),
        ColumnGroup(view.whole.disagreement, [tr("Quantity"), tr("Allocation"), tr("Exchange"), tr("Shift")]),
    ]
    return captioned(
        tr("Errors by class"),
        table([tr("Class"), *groups], rows),
        tr(
            "Commission error is 100% minus user's accuracy. Omission error is 100% minus producer's "
            "accuracy. Each error involves two classes, so the classes add up to twice the map's "
            "disagreement."
        ),
        shown.note,
    )


def _kappa(view: AssessmentView) -> Content:
    kappa = view.assessment.kappa
    if not kappa.defined:
        return paragraph(tr("Kappa is undefined, because the map and the reference have one class only."))
    return paragraph(
        tr(
            "Kappa is {kappa}, which Landis and Koch (1977) call “{wording}” agreement.",
            kappa=strong(COEFFICIENT.with_margin(kappa)),
            wording=kappa_wording(kappa.estimate),
        ),
        tr("Its standard error is {se}.", se=COEFFICIENT.number(kappa.se)) if view.confidence else None,
        interval_sentence(view.confidence, kappa, COEFFICIENT) if view.confidence else None,
        tr(
            "Pontius and Millones (2011) advise against kappa: it compares the map with a random one, which "
            "nobody would use, and it hides whether the errors are of quantity or of allocation."
        ),
    )
