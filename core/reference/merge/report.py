"""The report of a merge: progress, agreement, and every row that was set aside."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...legend import Legend
from ...messages import ENGLISH, Language, first_few, tr
from ...privacy import without_addresses
from ...report.blocks import Section, captioned, headline_numbers, paragraph, strong, warnings_box
from ...report.json_values import FORMAT, Json, plain, run_json
from ...report.labels import class_label, class_name
from ...report.markup import Content, Element, Text
from ...report.numbers import COEFFICIENT, PERCENT, UNDEFINED, count
from ...report.page import page
from ...report.run import Run
from ...report.selection import MOST_TABLE_ROWS, largest
from ...report.tables import ColumnGroup, Row, largest_table, table
from ...sample import form_fields as form
from ...tables.matching import CANNOT_INTERPRET
from . import result as names
from .result import FileSummary, Interpreter, InterpreterPair, MergeCounts, MergedLabels, MergedQuestion

_MOST_IN_MATRIX = 12
_MOST_LISTED = 30
_DECISIONS = {
    form.SINGLE: tr("Read once"),
    form.AGREED: tr("All readings agree"),
    form.MAJORITY: tr("Most readings agree"),
    form.ADJUDICATED: tr("Adjudicated"),
    form.KEPT: tr("Kept from an earlier merge"),
    form.CONFLICT: tr("In conflict, so unlabelled"),
    form.UNLABELLED: tr("Not read"),
}
_FATES = {
    names.USED: tr("Used"),
    names.BLANK: tr("Blank"),
    names.REPEATED: tr("Repeat"),
    names.UNKNOWN_ID: tr("Unknown id"),
    names.MISPLACED: tr("Far away"),
    names.INVALID: tr("Invalid label"),
}
_LISTS = {
    names.UNKNOWN_ID: tr("Unknown ids: set aside"),
    names.INVALID: tr("Labels that match no class: set aside"),
    names.MISPLACED: tr("Points far from their unit: set aside"),
    names.REPEATED: tr("Repeats: only the first reading counts"),
    names.FLAGGED: tr("Plots flagged with no answer: read as “cannot interpret”"),
}


def merged_labels_html(merged: MergedLabels, run: Run, language: Language = ENGLISH) -> str:
    shown = Legend({CANNOT_INTERPRET: language.text(tr("Cannot interpret"))})
    questions = [replace(each, legend=shown.over(each.legend)) for each in merged.questions]
    sections = [Section("summary", tr("Summary"), _summary(merged))]
    if len(questions) == 1:
        sections += _parts(questions[0])
    else:
        sections += [
            Section(f"question-{number}", each.question.title, [part.content for part in _parts(each)])
            for number, each in enumerate(questions, start=1)
        ]
    return page(tr("Merged labels"), merged.subject, sections, _public(run), language)


def _parts(merged: MergedQuestion) -> list[Section]:
    return [
        Section("progress", tr("Progress"), [_interpreters(merged), _strata(merged)]),
        Section("agreement", tr("Agreement"), _agreement(merged)),
        Section("rows", tr("Files and rows"), [_files(merged), [_list(merged, name) for name in _LISTS]]),
    ]


def merged_labels_json(merged: MergedLabels, run: Run, language: Language = ENGLISH) -> Json:
    figures = list(map(_question_json, merged.questions))
    return {
        "format": FORMAT,
        "warnings": [without_addresses(language.text(warning)) for warning in merged.warnings],
        "subject": merged.subject,
        **merged.total._asdict(),
        "agreement": plain(merged.total.agreement),
        "alpha": plain(merged.alpha),
        "decisions": dict(merged.decisions),
        "conflict_ids": list(merged.conflict_ids),
        **(figures[0] if len(figures) == 1 else {}),
        "questions": {
            each.question.field: {"title": each.question.title, "kind": each.question.kind, **own}
            for each, own in zip(merged.questions, figures)
        },
        "run": run_json(_public(run)),
    }


def _question_json(merged: MergedQuestion) -> Json:
    classes, agreement = merged.legend.declared, merged.agreement
    return {
        **merged.total._asdict(),
        "agreement": plain(merged.total.agreement),
        "alpha": plain(agreement.alpha),
        "decisions": dict(merged.decisions),
        **({} if merged.tolerance is None else {"tolerance": merged.tolerance}),
        "classes": list(classes),
        "names": {key: merged.legend.name(key) for key in classes},
        "class_units": dict(merged.class_units),
        "class_agreement": dict(zip(classes, map(plain, agreement.by_class.tolist()))),
        "matrix": agreement.matrix.tolist(),
        "strata": {
            key: {"name": merged.strata_names[key], **counts._asdict()}
            for key, counts in merged.strata.items()
        },
        "interpreters": [interpreter._asdict() for interpreter in merged.interpreters],
        "interpreter_pairs": [pair._asdict() for pair in merged.interpreter_pairs],
        "files": list(map(_file_json, merged.files)),
        "conflict_ids": list(merged.conflict_ids),
        "listed": {name: [row._asdict() for row in rows] for name, rows in merged.listed.items()},
    }


def _file_json(file: FileSummary) -> Json:
    return {name: value for name, value in file._asdict().items() if name != "fates"} | dict(file.fates)


def _public(run: Run) -> Run:
    inputs = {name: without_addresses(value) for name, value in run.inputs.items()}
    return replace(run, inputs=inputs, command=without_addresses(run.command))


def _per_cent(part: int, whole: int) -> Text:
    return PERCENT.number(part / whole) if whole else UNDEFINED


def _summary(merged: MergedLabels) -> Content:
    total, several = merged.total, len(merged.questions) > 1
    has_classes = merged.questions[0].tolerance is None
    numbers = [
        (
            tr("Units with a class") if has_classes else tr("Answered"),
            tr("{part:,} of {whole:,}", part=total.labelled, whole=total.units),
        ),
        (tr("Conflicts to settle"), count(total.conflicts)),
        (tr("Agreement"), PERCENT.amount(total.agreement) if total.compared else None),
        (
            tr("Krippendorff's alpha"),
            COEFFICIENT.number(merged.alpha) if total.compared and has_classes and not several else None,
        ),
    ]
    rows = [[_DECISIONS[name], count(units)] for name, units in merged.decisions.items() if units]
    conflicts = tr("Units in conflict: {ids}.", ids=first_few(merged.conflict_ids, _MOST_LISTED))
    return [
        warnings_box(merged.warnings),
        headline_numbers(numbers),
        _questions(merged) if several else None,
        captioned(
            tr("How the units were decided"),
            table([tr("Decision"), tr("Units")], rows, [tr("All units"), count(total.units)]),
            conflicts if total.conflicts else None,
        ),
    ]


def _questions(merged: MergedLabels) -> Element:
    headings = [
        tr("Question"),
        tr("Field"),
        tr("Answered"),
        tr("In conflict"),
        tr("Compared"),
        tr("Agreement (%)"),
        tr("Krippendorff's alpha"),
    ]
    rows = [
        [
            each.question.title,
            each.question.field,
            count(each.total.labelled + each.total.cannot_interpret),
            count(each.total.conflicts),
            count(each.total.compared),
            PERCENT.number(each.total.agreement),
            COEFFICIENT.number(each.agreement.alpha),
        ]
        for each in merged.questions
    ]
    note = tr("A unit as a whole agrees only if every question does, and is in conflict if any question is.")
    return captioned(tr("By question"), table(headings, rows, text_columns=2), note)


def _interpreters(merged: MergedQuestion) -> Element:
    def row(each: Interpreter) -> Row:
        return [
            each.name,
            tr("file {file}, row {row}", file=numbers[each.first_file], row=each.first_row),
            *map(count, (each.labelled, each.cannot_interpret, each.blank)),
            _per_cent(each.labelled, each.labelled + each.blank),
            _per_cent(each.agreeing, each.pairs),
        ]

    headings = [
        tr("Interpreter"),
        tr("First seen in"),
        tr("Readings"),
        tr("Cannot interpret"),
        tr("Blank"),
        tr("Done (%)"),
        tr("Agreement (%)"),
    ]
    numbers = {file.name: number for number, file in enumerate(merged.files, start=1)}
    sizes = {each: each.labelled + each.blank for each in merged.interpreters}
    note = tr(
        "Agreement is with the other readings of the same units. Interpreters known by an e-mail address are "
        "numbered; the row where each is first seen tells who it is."
    )
    return largest_table(tr("By interpreter"), headings, sizes, row, note, text_columns=2)


def _strata(merged: MergedQuestion) -> Element | None:
    def row(name: Text, counts: MergeCounts) -> list[Content]:
        return [name, *map(count, counts[:-1]), PERCENT.number(counts.agreement)]

    if not merged.strata:
        return None
    shown = largest({key: counts.units for key, counts in merged.strata.items()}, MOST_TABLE_ROWS)
    headings = [
        tr("Stratum"),
        tr("Units"),
        tr("With a class") if merged.tolerance is None else tr("Answered"),
        tr("Cannot interpret"),
        tr("In conflict"),
        tr("Not read"),
        tr("Compared"),
        tr("Agreement (%)"),
    ]
    rows = [row(merged.strata_names[key] or UNDEFINED, merged.strata[key]) for key in shown.keys]
    return captioned(tr("By stratum"), table(headings, rows, row(tr("All strata"), merged.total)), shown.note)


def _agreement(merged: MergedQuestion) -> Content:
    total = merged.total
    if not total.compared:
        return [paragraph(tr("No unit was read twice, so agreement cannot be measured.")), _classes(merged)]
    lead = tr(
        "All readings agree at {agreed:,} of the {compared:,} units that were read more than once.",
        agreed=total.agreed,
        compared=total.compared,
    )
    if merged.tolerance is not None:
        rule = tr(
            "Numbers agree if they differ by no more than {tolerance:g}, and the unit then gets their mean. "
            "Otherwise it is in conflict. To change this limit, set TOLERANCE.",
            tolerance=merged.tolerance,
        )
        return [paragraph(lead, style="lead"), paragraph(rule), _pairs(merged)]
    meaning = tr(
        "Krippendorff's alpha is 1 when all readings agree and 0 when they agree only as often as by chance. "
        "These figures come before adjudication and describe the units compared: they are not weighted by "
        "area. Interpreters who agree can still both be wrong."
    )
    return [
        paragraph(lead, style="lead"),
        paragraph(meaning),
        _classes(merged),
        _matrix(merged),
        _pairs(merged),
    ]


def _classes(merged: MergedQuestion) -> Element | None:
    def row(key: str) -> Row:
        return [class_label(merged.legend, key), count(merged.class_units[key]), PERCENT.number(shares[key])]

    if merged.tolerance is not None:
        return None
    shares = dict(zip(merged.legend.declared, merged.agreement.by_class.tolist()))
    note = tr("Agreement is how often, when one reading of a unit is this class, another is too.")
    headings = [tr("Class"), tr("Units after the merge"), tr("Agreement (%)")]
    return largest_table(tr("By class"), headings, merged.class_units, row, note)


def _matrix(merged: MergedQuestion) -> Element:
    legend, matrix = merged.legend, merged.agreement.matrix
    pairs = dict(zip(legend.declared, merged.agreement.class_pairs.tolist()))
    shown = largest({key: size for key, size in pairs.items() if size}, _MOST_IN_MATRIX)
    positions = list(map(legend.declared.index, shown.keys))
    rows: list[list[Content]] = [
        [
            class_label(legend, key),
            *(strong(count(cell)) if column == row else count(cell) for column, cell in enumerate(cells)),
        ]
        for row, (key, cells) in enumerate(zip(shown.keys, matrix[np.ix_(positions, positions)].tolist()))
    ]
    columns = ColumnGroup(tr("Reading in the later file"), [class_name(legend, key) for key in shown.keys])
    note = tr("Every two readings of a unit are one pair, so a unit read three times gives three pairs.")
    body = table([tr("Reading in the earlier file"), columns], rows)
    return captioned(tr("Pairs of readings, by class"), body, note, shown.note)


def _pairs(merged: MergedQuestion) -> Element:
    def row(pair: InterpreterPair) -> Row:
        first, second, pairs, agreeing = pair
        return [first, second, count(pairs), count(agreeing), _per_cent(agreeing, pairs)]

    title = tr("Pairs of readings, by interpreter")
    headings = [tr("Interpreter"), tr("Compared with"), tr("Pairs"), tr("Alike"), tr("Agreement (%)")]
    sizes = {pair: pair.pairs for pair in merged.interpreter_pairs}
    return largest_table(title, headings, sizes, row, text_columns=2, limit=_MOST_LISTED)


def _files(merged: MergedQuestion) -> Content:
    described, counted = [], []
    for number, file in enumerate(merged.files, start=1):
        name = tr("{name} (adjudication)", name=file.name) if file.adjudicates else file.name
        described.append([count(number), name, file.id_column, file.label_column])
        counted.append([count(number), count(file.rows), *(count(file.fates[fate]) for fate in _FATES)])
    headings = [tr("File"), tr("Name"), tr("Id column"), tr("Label column")]
    return [
        captioned(tr("Files read"), table(headings, described, text_columns=4)),
        captioned(tr("What became of every row"), table([tr("File"), tr("Rows"), *_FATES.values()], counted)),
    ]


def _list(merged: MergedQuestion, name: str) -> Element | None:
    listed, legend = merged.listed[name], merged.legend
    if not listed:
        return None
    numbers = {file.name: str(number) for number, file in enumerate(merged.files, start=1)}
    headings = [
        tr("File"),
        tr("Row"),
        tr("Id"),
        tr("Label"),
        tr("Label counted") if name == names.REPEATED else None,
    ]
    rows = [
        [numbers.get(file, file), str(row), unit, legend.name(label), legend.name(counted)]
        for file, row, unit, label, counted in listed[:_MOST_LISTED]
    ]
    more = tr(
        "Only the first {shown:,} of {total:,} are shown here. The JSON output has them all.",
        shown=len(rows),
        total=len(listed),
    )
    body = table(headings, rows, text_columns=len(headings))
    return captioned(_LISTS[name], body, more if len(rows) < len(listed) else None)
