"""Accuracies and areas, each written as a ratio of two totals and put to the design (Stehman 2014)."""

from __future__ import annotations

from dataclasses import replace
from itertools import chain

import numpy as np

from ..sample.class_pairs import ClassPairs
from ..survey.design import Design
from ..survey.domain import ANYWHERE, MOST_MOMENTS_AT_ONCE, Domain
from ..survey.estimate import BOUNDED, Confidence, Estimate, divide
from ..survey.intervals import normal_estimates, proportion_estimates, total_estimates
from ..survey.moments import Proportion
from . import matrix_measures
from .assessment import ACCURACIES, Assessment
from .variance_sources import VarianceSources, variance_sources


class Assessor:
    """Assesses maps, or parts of them, on one sample.

    The example of Olofsson et al. (2014), whose strata are the map's classes:

    >>> counts = np.array([[66, 0, 5, 4], [0, 55, 8, 12], [1, 0, 153, 11], [2, 1, 9, 313]])
    >>> mapped, reference = (np.repeat(axis, counts[counts > 0]) for axis in counts.nonzero())
    >>> design = Design(mapped, np.array([18_000.0, 13_500, 288_000, 580_500]))
    >>> assessor = Assessor(design, ("loss", "gain", "forest", "other"), total_ha=900_000)
    >>> loss = assessor.assess(ClassPairs.of_labels(mapped, reference)).area_ha["loss"]
    >>> print(f"{loss.estimate:,.0f} +- {loss.margin:,.0f} ha")
    21,158 +- 6,158 ha
    """

    def __init__(
        self,
        design: Design,
        classes: tuple[str, ...],
        total_ha: float | None = None,
        confidence: Confidence | None = None,
        has_map: bool = True,
    ) -> None:
        """With no map, give pairs that map each unit to its reference class. Accuracies come out
        undefined.
        """
        self._has_map = has_map
        self.design, self.psus = design, design.psus
        self.classes = classes
        self.total_ha = total_ha
        self.confidence = confidence or Confidence()

    def assess(self, pairs: ClassPairs, holds: np.ndarray | None = None) -> Assessment:
        """Assess the area that the pairs stand for: the whole map, or a subregion if they are a subset.

        `holds[h, k]` says whether stratum h has any pixel of map class k. Unknown means that it may.
        """
        count = len(self.classes)
        domain = self.design.domain(pairs.unit, pairs.share)
        cell = pairs.mapped * count + pairs.reference
        if holds is None:
            holds = holds_other = ANYWHERE
        else:
            holds_other = holds.sum(axis=1, keepdims=True) > holds

        agree = pairs.mapped == pairs.reference
        step = self._columns_at_once
        batches = [
            self._class_figures(domain, pairs, range(start, min(start + step, count)), holds, holds_other)
            for start in range(0, count, step)
        ]
        users, producers, iou, proportions, hectares = (
            dict(zip(self.classes, chain(*measure))) for measure in zip(*(figures for figures, _ in batches))
        )
        (overall,) = proportion_estimates(domain.proportion(agree), self.confidence)
        matrix, matrix_se = self._matrix(domain, cell)
        repeats = self.psus.repeats[domain.psu]
        assessment = Assessment(
            classes=self.classes,
            counts=np.bincount(cell, pairs.share * repeats, count**2).reshape(count, count),
            matrix=matrix,
            matrix_se=matrix_se,
            overall_accuracy=overall,
            kappa=self._kappa(domain, pairs, matrix, overall),
            users_accuracy=users,
            producers_accuracy=producers,
            f1={key: _f1_from_iou(figure, self.confidence) for key, figure in iou.items()},
            iou=iou,
            area_proportion=proportions,
            area_ha=hectares or None,
            uncertainty=VarianceSources.joined([part for _, part in batches]),
        )
        undefined = Estimate(np.nan, np.nan, np.nan, np.nan, np.nan, overall.method)
        return assessment.with_each(lambda _: undefined, () if self._has_map else ACCURACIES)

    @property
    def _columns_at_once(self) -> int:
        return max(MOST_MOMENTS_AT_ONCE // len(self.psus.weight), 1)

    def _class_figures(
        self, domain: Domain, pairs: ClassPairs, classes: range, *where: np.ndarray
    ) -> tuple[list[list[Estimate]], VarianceSources]:
        """User's and producer's accuracy, IoU, share and hectares of some classes."""
        holds, holds_other = (
            strata if strata.shape[1] == 1 else strata[:, classes.start : classes.stop] for strata in where
        )
        agree = pairs.mapped == pairs.reference
        parts = (pairs.mapped, agree), (pairs.mapped, ~agree), (pairs.reference, ~agree)
        sparse, (hit, commission, omission) = domain.by_column(
            len(classes),
            *(
                (column - classes.start, counts & (column >= classes.start) & (column < classes.stop))
                for column, counts in parts
            ),
        )
        present, size = hit + omission, sparse.variable(common=domain.by_psu(1))
        area = Proportion(self.psus, sparse.moments(present, size - present), ANYWHERE, ANYWHERE)
        users = Proportion(self.psus, sparse.moments(hit, commission), holds, holds)
        producers = Proportion(self.psus, sparse.moments(hit, omission), holds, holds_other)
        overlap = Proportion(self.psus, sparse.moments(hit, commission + omission), holds, ANYWHERE)
        figures = [
            proportion_estimates(share, self.confidence) for share in (users, producers, overlap, area)
        ]
        hectares = [] if self.total_ha is None else total_estimates(area, self.total_ha, self.confidence)
        return [*figures, hectares], variance_sources(area)

    def _matrix(self, domain: Domain, cell: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        count = len(self.classes)
        shares, errors = np.zeros(count**2), np.zeros(count**2)
        cells, column = np.unique(cell, return_inverse=True)
        start = 0
        for part in domain.shares(column, len(cells)):
            seen = part.moments.mean_a > 0
            batch, start = cells[start : start + seen.shape[1]], start + seen.shape[1]
            shares[batch], errors[batch] = (
                part.estimate(),
                replace(part, a_possible=seen, b_possible=seen).se(),
            )
        return shares.reshape(count, count), errors.reshape(count, count)

    def _kappa(self, domain: Domain, pairs: ClassPairs, matrix: np.ndarray, overall: Estimate) -> Estimate:
        value, chance = min(matrix_measures.kappa(matrix), 1), matrix_measures.chance_agreement(matrix)
        mapped, reference = pairs.mapped, pairs.reference
        by_chance = matrix.sum(axis=0)[mapped] + matrix.sum(axis=1)[reference]
        slope = divide(1.0, 1 - chance)
        influence = ((mapped == reference) - (1 - value) * by_chance) * slope
        se = domain.mean(influence, span=float(slope)).se
        (figure,) = normal_estimates(np.array([value]), se, self.confidence, lowest=-1)
        if overall.method != BOUNDED:
            return figure
        return _with_bounded_kappa_limits(figure, overall, matrix)


def _with_bounded_kappa_limits(kappa: Estimate, overall: Estimate, matrix: np.ndarray) -> Estimate:
    """Kappa is 1 - error / error by chance. Move the error to its limits, and add the rest of the margin."""
    error, by_chance = 1 - overall.estimate, 1 - matrix_measures.chance_agreement(matrix)
    # Unseen errors hide in the largest map class, and each adds at least this much to the error by chance.
    second, first = np.sort(np.append(matrix.sum(axis=1), 0))[-2:]
    drift = first - second if second else 0
    moved = np.array([overall.estimate - overall.lower, overall.estimate - overall.upper])
    shift = 1 - divide(error + moved, by_chance + drift * moved) - kappa.estimate
    explained = overall.margin * divide(1 - drift * (1 - kappa.estimate), by_chance)
    below, above = np.sqrt(shift**2 + np.maximum(kappa.margin**2 - explained**2, 0)).tolist()
    lower = min(max(kappa.estimate - below, -1), kappa.estimate)
    return replace(kappa, lower=lower, upper=min(kappa.estimate + above, 1), method=BOUNDED)


def _f1_from_iou(iou: Estimate, confidence: Confidence) -> Estimate:
    estimate, lower, upper = (2 * x / (1 + x) for x in (iou.estimate, iou.lower, iou.upper))
    se = 2 * iou.se / (1 + iou.estimate) ** 2
    if iou.method == BOUNDED:
        return Estimate(estimate, se, confidence.z * se, lower, upper, BOUNDED)
    return normal_estimates(np.array([estimate]), np.array([se]), confidence)[0]
