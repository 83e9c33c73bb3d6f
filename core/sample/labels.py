"""The reference labels, matched to the map's classes."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

import numpy as np

from ..errors import InputError
from ..legend import Legend, class_key, is_code
from ..messages import Problem, first_few
from ..tables.matching import CANNOT_INTERPRET, Matcher, refuse_unmatched, with_counts
from ..tables.table import Categories, folded
from ..tables.typed_numbers import typed_number
from .class_pairs import ClassPairs
from .form_fields import SECOND_CHOICE
from .fractions import OTHER, has_fractions, overlap_pairs, share_columns, target_share
from .map_side import MapSide
from .request import AUTO, SampleRequest
from .units import Screening

_MOST_DECIMAL_CODES = 20  # such as 1.1 and 2.3


@dataclass(frozen=True)
class Labels:
    """A plain label is one entry with share 1. A fractional label has an entry for each class that it
    holds.
    """

    unit: np.ndarray
    classes: Categories
    share: np.ndarray
    legend: Legend  # with the groups that the labels call for
    fractional: bool = False
    seen: np.ndarray | None = None  # the share of each unit that was not ignored, where some was
    answers: Categories | None = None  # of each class column in turn, and blank where there is none
    second: Categories | None = None  # each unit's second choice, where some unit has one
    new: Mapping[str, int] = field(default_factory=dict)  # units by label, for those that no class matches

    def agree_with(self, mapped: Categories) -> np.ndarray:
        """Whether most of each unit has the class that it is mapped as."""
        ours, theirs = (side.renamed(map(self.legend.group, side.keys)) for side in (self.classes, mapped))
        same = ours.positions(theirs.keys) == theirs.index[self.unit]
        return np.bincount(self.unit, self.share * same, len(mapped.index)) > 0.5

    def of(self, kept: np.ndarray) -> Labels:
        """For the kept units, numbered anew, with classes merged into their groups."""
        chosen = kept[self.unit]
        classes = self.classes.renamed(map(self.legend.group, self.classes.keys)).select(chosen)
        answers = self.answers and self.answers.renamed(map(self.legend.group, self.answers.keys))
        return replace(
            self,
            unit=(np.cumsum(kept) - 1)[self.unit[chosen]],
            classes=classes,
            share=self.share[chosen],
            second=self.second and self.second.renamed(map(self.legend.group, self.second.keys)).select(kept),
            answers=answers and answers.select(np.resize(kept, len(answers.index))),
        )

    def pairs(
        self, mapped: Categories, classes: Sequence[str], mapped_share: np.ndarray | None
    ) -> ClassPairs:
        if mapped_share is not None:
            target, rest = self.classes.keys
            reference = np.bincount(self.unit, self.share * self.classes.where(target))
            return overlap_pairs(mapped_share, reference, classes.index(target), classes.index(rest))
        return ClassPairs(
            self.unit, mapped.positions(classes)[self.unit], self.classes.positions(classes), self.share
        )


def read_labels(request: SampleRequest, units: Screening, mapped: MapSide) -> Labels:
    """Units without a label are left out."""
    map_keys, legend = mapped.keys, mapped.legend
    if request.labels.are_numbers:
        return Labels(np.arange(len(units)), Categories.of(["any"] * len(units)), np.ones(len(units)), legend)
    matcher = Matcher(
        (*map_keys, *mapped.listed, *map(class_key, request.ignore), *request.labels.on_offer), legend
    )
    ignored = {(matcher.match(key) or key).casefold() for key in map(class_key, request.labels.ignore)}
    if request.labels.fraction_fields:
        columns, shares = share_columns(request.labels.fraction_fields, units, matcher)
        columns, unmatched = matcher.resolve(columns)
        counted = ~columns.where(*(key for key in columns.keys if key.casefold() in ignored))
        columns, shares = Categories.of(columns.select(counted).tolist()), shares[:, counted]
        refuse_unmatched(
            {key: 1 for key in columns.keys if key in unmatched}, len(columns.keys), map_keys, legend
        )
        if counted.all():
            return _fractional(columns, shares, legend)
        seen = shares.sum(axis=1)
        units.leave_out("ignored_label", seen == 0)
        seen[~units.kept] = 1
        return replace(_fractional(columns, shares / seen[:, None], legend), seen=seen)

    fields = (request.labels.field, *request.labels.more_fields)
    column = Categories.joined([units.categories(name, "REFERENCE_FIELD") for name in fields])
    binary_shares = (
        len(fields) == 1
        and set(map_keys) <= {"0", "1"}
        and (mapped.share is not None or has_fractions(column))
    )
    target = request.labels.target_class or ("1" if binary_shares else "")
    labels, unmatched = matcher.resolve(column)
    no_answer = {
        # ArcGIS fills its column with -1 until a point is labelled.
        "unlabelled": ["", "-1" if folded(request.labels.field) == "grndtruth" else ""],
        "cannot_interpret": [key for key in unmatched if key.casefold() == CANNOT_INTERPRET],
        "ignored_label": [key for key in labels.keys if key.casefold() in ignored],
    }
    blank = set(chain(*no_answer.values()))
    answered = ~labels.where(*blank).reshape(len(fields), -1)
    for reason, keys in no_answer.items():
        units.leave_out(reason, labels.where(*keys)[: len(units)] & ~answered.any(axis=0))
    labels = labels.renamed("" if key in blank else key for key in labels.keys)
    if target:
        keys, legend = _target_and_rest(target, map_keys, legend)
        share = target_share(request.labels.field, "REFERENCE_FIELD", units, "unlabelled")
        return _fractional(Categories.of(keys), np.column_stack([share, 1 - share]), legend)
    in_use = labels.select(np.tile(units.kept, len(fields)))
    _refuse_unless_classes(in_use, request.labels.field)
    used = in_use.counts()
    new = {key: count for key, count in used.items() if key in unmatched}
    refuse_unmatched(new, len(used), map_keys, legend)
    unmapped = {key: name for key, name in request.labels.on_offer.items() if key not in map_keys}
    legend = legend.over(Legend(unmapped))
    second = _second_choices(request, units, matcher, ignored) if mapped.known else None
    if _are_group_codes(request.labels.codes, used, legend):
        # Any member stands for its group, and is merged into it like a map class.
        member = {group: key for key, group in legend.groups.items()}
        labels = labels.renamed(member.get(key, key) for key in labels.keys)
        second = second and second.renamed(member.get(key, key) for key in second.keys)
    unit = np.arange(len(units))
    first = labels.select(answered.argmax(axis=0) * len(units) + unit)
    return Labels(unit, first, np.ones(len(units)), legend, answers=labels, second=second, new=new)


def _refuse_unless_classes(labels: Categories, column: str) -> None:
    if has_fractions(labels):
        raise InputError(
            "shares_need_target",
            "The column '{column}' holds shares, not classes. Name the class that they are shares of in "
            "TARGET_CLASS. If they are another quantity, use Estimate a quantity (estimatequantity).",
            column=column,
        )
    numbers = sum(
        typed_number(key.replace(",", ".")) is not None for key in labels.counts() if not is_code(key)
    )
    if numbers > max(_MOST_DECIMAL_CODES, len(labels.index) / 2):
        raise InputError(
            "quantities_not_classes",
            "The column '{column}' holds measured numbers, not classes. Use Estimate a quantity "
            "(estimatequantity).",
            column=column,
        )


def _second_choices(
    request: SampleRequest, units: Screening, matcher: Matcher, ignored: set[str]
) -> Categories | None:
    name = request.labels.second_field or units.table.find(SECOND_CHOICE)
    if not name or name == units.table.find(request.labels.field):
        return None
    second, unmatched = matcher.resolve(units.categories(name, "SECOND_REFERENCE_FIELD"))
    if unknown := {
        key: count for key, count in unmatched.items() if key.casefold() not in {CANNOT_INTERPRET, *ignored}
    }:
        units.warnings.append(
            Problem(
                "unknown_second_labels",
                "These second labels are not classes of the map, so they never agree with it: {labels}.",
                labels=with_counts(unknown),
            )
        )
    return second if second.select(units.kept).counts() else None


def _are_group_codes(choice: str, labels: Collection[str], legend: Legend) -> bool:
    """If a legend recodes 2 to 1 and 3 to 2, the label 2 can mean either."""
    if choice != AUTO:
        return choice == "groups"
    groups = set(map(legend.group, legend.declared))
    doubtful = [key for key in labels if legend.group(key) != key]
    if doubtful and set(labels) <= groups:
        raise InputError(
            "ambiguous_group_code",
            "The label {label} is both a code of the map and, in LEGEND, the code of another group. Set "
            "REFERENCE_CODES to map or groups, to say which the labels use.",
            label=doubtful[0],
        )
    return False


def _fractional(columns: Categories, shares: np.ndarray, legend: Legend) -> Labels:
    unit, column = np.nonzero(shares)
    return Labels(unit, columns.select(column), shares[unit, column], legend, fractional=True)


def _target_and_rest(name: str, map_keys: Sequence[str], legend: Legend) -> tuple[list[str], Legend]:
    """One share tells nothing of the other classes, so they are merged."""
    matched = Matcher(map_keys, legend).match(class_key(name))
    if matched is None and map_keys:
        raise InputError(
            "unknown_target_class",
            "TARGET_CLASS is '{name}', but the map's classes are: {classes}.",
            name=name,
            classes=first_few(map_keys, 20),
        )
    target = legend.group(matched or class_key(name))
    rest = [key for key in dict.fromkeys([*map_keys, *legend.declared]) if legend.group(key) != target]
    if len(rest) == 1:
        return [target, rest[0]], legend
    return [target, OTHER], replace(legend, groups={**legend.groups, **dict.fromkeys(rest, OTHER)})


def whole_names(items: Iterable[str], *legends: Legend) -> tuple[str, ...]:
    """A typed list is cut at every comma and semicolon. This mends the cuts that fell inside a class's name.

    >>> whole_names(["Water", "forest", "closed>*"], Legend({"1": "Forest, closed"}))
    ('Water', 'Forest, closed>*')
    """
    known = (
        name for each in legends for name in (*each.declared, *each.names.values(), *each.groups.values())
    )
    names = {side for name in known for side in name.split(" → ")}
    text = "\n".join(items)
    for name in sorted(names, key=lambda name: (-len(name), name)):
        parts = [part.strip() for part in re.split("[,;]", name) if part.strip()]
        if len(parts) > 1 and not all(map(is_code, parts)):
            # The name is a whole item, or one side of a change.
            pattern = r"(?im)(^|[>→] *){}(?=$| *(-?>|→))".format("\n".join(map(re.escape, parts)))
            text = re.sub(pattern, r"\g<1>" + name.replace("\\", r"\\"), text)
    return tuple(filter(None, text.split("\n")))
