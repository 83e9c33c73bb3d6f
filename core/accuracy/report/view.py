"""An assessment with what is needed to show it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from ...legend import Legend
from ...messages import Message, tr
from ...report.labels import class_label
from ...report.markup import Element
from ...report.selection import Shown, largest
from ...survey.estimate import Confidence
from ..assessment import Assessment
from ..result import MapAccuracy


@dataclass(frozen=True)
class Whole:
    """What the matrix holds shares of, as the headings say it."""

    share: Message
    disagreement: Message
    ranking: Message


AREA = Whole(
    tr("% of the area"), tr("Disagreement (% of the area)"), tr("Ranked by the area that they affect")
)
SAMPLE = Whole(
    tr("% of the sample"), tr("Disagreement (% of the sample)"), tr("Ranked by their share of the sample")
)
TOTAL = Whole(
    tr("% of the total"), tr("Disagreement (% of the total)"), tr("Ranked by their share of the total")
)


@dataclass(frozen=True)
class AssessmentView:
    assessment: Assessment
    legend: Legend
    sizes: Mapping[str, float]  # of the classes worth a row; decides which to keep when there are too many
    whole: Whole
    counted: Message | None  # what the matrix counts, if anything
    confidence: Confidence | None  # None where there are no sampling errors

    def shown(self, limit: int) -> Shown:
        return largest(self.sizes, limit)

    def label(self, key: str) -> Element:
        return class_label(self.legend, key)


@dataclass(frozen=True)
class SampleView(AssessmentView):
    confidence: Confidence

    @property
    def sample_only(self) -> bool:
        """The shares are of the sample, and say nothing of the map's area."""
        return self.whole is SAMPLE


def class_sizes(result: MapAccuracy) -> dict[str, float]:
    assessment, mapped, absent = result.assessment, result.mapped_share or {}, set(result.absent_classes)
    return {
        key: max(assessment.area_proportion[key].estimate, mapped.get(key, row_total))
        for key, row_total in zip(assessment.classes, assessment.matrix.sum(axis=1).tolist())
        if key not in absent
    }
