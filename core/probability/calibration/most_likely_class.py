"""A classifier's probabilities at a sample's units, with the most likely class as the map."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...errors import InputError
from ...legend import Legend, class_key, ordered
from ...messages import Problem, first_few
from ...progress import Progress
from ...sample.labelled_sample import LabelledSample
from ...sample.map_side import MapSide
from ...sample.request import SampleRequest
from ...sample.summary import NO_PROBABILITY
from ...sample.units import Screening
from ...tables.matching import CANNOT_INTERPRET, Matcher, with_counts
from ...tables.table import Categories
from ..stack.stack import ProbabilityStack


class MostLikelyClass:
    """The probabilities as a map, for the sample's reader."""

    def __init__(self, stack: ProbabilityStack, request: SampleRequest) -> None:
        self._stack, self._request = stack, request
        self.grid = stack.raster.grid
        self.mapped: Categories | None = None  # each unit's class in MAP, if one is given

    def classify(self, units: Screening, mapped: MapSide, progress: Progress) -> MapSide:
        stack = self._stack
        units.warnings.extend(stack.warnings)
        by_band = _probabilities_at(units, stack, progress)
        declared = ordered([*stack.classes, *self._request.legend.declared])
        legend = replace(mapped.legend.over(stack.legend), declared=declared)
        _refuse_unmatched_labels(self._request, units, stack, legend)
        if mapped.known:
            self.mapped = mapped.classes.renamed(map(legend.group, mapped.classes.keys))
        groups = self._groups = Categories.of(list(map(legend.group, stack.classes)))
        self._by_group = np.nan_to_num(by_band) @ (groups.index[:, None] == np.arange(len(groups.keys)))
        # A group is named by its first band, which the labels' reader merges like any map class.
        first_band = np.unique(groups.index, return_index=True)[1]
        likeliest = Categories(stack.classes, first_band[self._by_group.argmax(axis=1)])
        return MapSide(likeliest, legend, mapped.census, None)

    def probabilities(self, sample: LabelledSample) -> np.ndarray:
        """A row for each kept unit, and a column for each of the sample's classes."""
        kept = np.minimum(self._by_group[sample.units.kept], 1)
        probabilities = np.zeros((len(kept), len(sample.classes)))
        probabilities[:, list(map(sample.classes.index, self._groups.keys))] = kept
        return probabilities


def _probabilities_at(units: Screening, stack: ProbabilityStack, progress: Progress) -> np.ndarray:
    points = units.located("PROBABILITIES")
    probabilities, missing = stack.at(points, progress)
    units.refuse_misplaced(points, stack.raster, missing)
    for reason, which in missing.items():
        units.leave_out(NO_PROBABILITY if reason in ("nodata", "off_map") else reason, which)
    if without := int(units.left_out_as(NO_PROBABILITY).sum()):
        units.warnings.append(
            Problem(
                "units_without_probabilities",
                "Units with no probabilities were left out ({count:,}). The figures describe the area that "
                "has probabilities.",
                count=without,
            )
        )
    return probabilities


def _refuse_unmatched_labels(
    request: SampleRequest, units: Screening, stack: ProbabilityStack, legend: Legend
) -> None:
    """A label with no band is more often a sign of shifted codes than a class that the classifier lacks."""
    listed = request.legend.declared
    known = listed if set(stack.classes) <= set(listed) else stack.classes
    matcher = Matcher(stack.classes, legend)
    labels = matcher.resolve(units.categories(request.labels.field, "REFERENCE_FIELD"))[0]
    ignored = {(matcher.match(key) or key).casefold() for key in map(class_key, request.labels.ignore)}
    groups = set(map(legend.group, known))
    unmatched = {
        key: count
        for key, count in labels.select(units.kept).counts().items()
        if not groups & {key, legend.group(key)} and key.casefold() not in (*ignored, CANNOT_INTERPRET)
    }
    if unmatched:
        raise InputError(
            "labels_without_band",
            "These labels match no band's class: {labels}. The bands were read as the classes {classes}. "
            "Give each band's code in CLASSES, in the order of the bands. If the labels are names, or "
            "classes that the classifier lacks, give a LEGEND with all classes; if they mean no answer, "
            "list them in REFERENCE_IGNORE.",
            labels=with_counts(unmatched),
            classes=first_few(stack.classes, 20),
        )
