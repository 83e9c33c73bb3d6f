"""Every figure of one map against one reference."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from ..survey.estimate import Estimate
from . import matrix_measures as measures
from .variance_sources import VarianceSources

ACCURACIES = ("overall_accuracy", "kappa", "users_accuracy", "producers_accuracy", "f1", "iou")
AREAS = ("area_proportion", "area_ha")


@dataclass(frozen=True)
class Assessment:
    """Matrix rows are the map and columns the reference, both in the order of `classes`."""

    classes: tuple[str, ...]
    counts: np.ndarray  # units; fractional labels give fractions
    matrix: np.ndarray  # shares of area
    matrix_se: np.ndarray
    overall_accuracy: Estimate
    kappa: Estimate
    users_accuracy: Mapping[str, Estimate]
    producers_accuracy: Mapping[str, Estimate]
    f1: Mapping[str, Estimate]
    iou: Mapping[str, Estimate]
    area_proportion: Mapping[str, Estimate]
    area_ha: Mapping[str, Estimate] | None
    uncertainty: VarianceSources

    def with_each(self, change: Callable[[Estimate], Estimate], names: Iterable[str]) -> Assessment:
        """With every estimate of the named measures changed."""

        def changed(value: Any) -> Any:
            if isinstance(value, Estimate):
                return change(value)
            return value and {key: change(estimate) for key, estimate in value.items()}

        return replace(self, **{name: changed(getattr(self, name)) for name in names})

    @property
    def units(self) -> int:
        return round(float(self.counts.sum()))

    @property
    def mapped_units(self) -> dict[str, float]:
        return dict(zip(self.classes, self.counts.sum(axis=1).tolist()))

    @property
    def reference_units(self) -> dict[str, float]:
        return dict(zip(self.classes, self.counts.sum(axis=0).tolist()))

    @property
    def count_shares(self) -> np.ndarray:
        return self.counts / self.counts.sum()

    @property
    def raw_accuracy(self) -> float:
        """The share of units that agree, with no weights."""
        return float(self.count_shares.trace())

    @property
    def commission_error(self) -> dict[str, float]:
        return {key: 1 - figure.estimate for key, figure in self.users_accuracy.items()}

    @property
    def omission_error(self) -> dict[str, float]:
        return {key: 1 - figure.estimate for key, figure in self.producers_accuracy.items()}

    @property
    def mean_users_accuracy(self) -> float:
        return measures.defined_mean(_estimates(self.users_accuracy))

    @property
    def mean_producers_accuracy(self) -> float:
        return measures.defined_mean(_estimates(self.producers_accuracy))

    @property
    def macro_f1(self) -> float:
        return measures.defined_mean(_estimates(self.f1))

    @property
    def weighted_f1(self) -> float:
        return measures.defined_mean(_estimates(self.f1), _estimates(self.area_proportion))

    @property
    def weakest_class(self) -> str | None:
        """The class with the lowest F1, or None where the sample shows no error."""
        flawed = {key: figure.estimate for key, figure in self.f1.items() if figure.estimate < 1}
        return min(flawed, key=flawed.__getitem__, default=None)

    @cached_property
    def disagreement(self) -> measures.Disagreement:
        return measures.disagreement(self.matrix)[0]

    @cached_property
    def class_disagreement(self) -> dict[str, measures.Disagreement]:
        return dict(zip(self.classes, measures.disagreement(self.matrix)[1]))

    @cached_property
    def confusions(self) -> list[measures.Confusion]:
        return measures.commonest_confusions(self.matrix, self.counts)


def _estimates(figures: Mapping[str, Estimate]) -> np.ndarray:
    return np.array([figure.estimate for figure in figures.values()])
