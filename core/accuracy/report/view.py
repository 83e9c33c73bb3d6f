"""An assessment with what is needed to show it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from ...legend import Legend
from ...report.labels import class_label
from ...report.markup import Element
from ...report.selection import Shown, largest
from ...sample.summary import NONE
from ...survey.estimate import Confidence
from ..assessment import Assessment
from ..estimate.result import Estimation


@dataclass(frozen=True)
class AssessmentView:
    """Sections that take a view serve any assessment: a whole map, a subregion or a second map."""

    assessment: Assessment
    legend: Legend
    confidence: Confidence
    sizes: Mapping[str, float]  # of the classes worth a row; decides which to keep when there are too many
    sample_only: bool  # the shares are of the sample, and say nothing of the map's area
    has_sampling_errors: bool = True  # without them there are no units, margins or intervals to show
    is_census: bool = False  # the counts are pixels, and all were compared

    @classmethod
    def of(cls, estimation: Estimation) -> AssessmentView:
        assessment, mapped = estimation.assessment, estimation.mapped_share or {}
        absent = set(estimation.absent_classes)
        sizes = {
            key: max(assessment.area_proportion[key].estimate, mapped.get(key, row_total))
            for key, row_total in zip(assessment.classes, assessment.matrix.sum(axis=1).tolist())
            if key not in absent
        }
        return cls(
            assessment,
            estimation.legend,
            estimation.confidence,
            sizes,
            estimation.design.kind == NONE,
            estimation.has_sampling_errors,
            estimation.comparison is not None,
        )

    @property
    def matrix_only(self) -> bool:
        """The user gave shares or areas, and nothing is known of what they were measured on."""
        return self.sample_only and not self.has_sampling_errors

    def shown(self, limit: int) -> Shown:
        return largest(self.sizes, limit)

    def label(self, key: str) -> Element:
        return class_label(self.legend, key)
