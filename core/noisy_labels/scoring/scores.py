"""Scores from counts of pixels, for many matrices at once. An undefined score is NaN."""

from __future__ import annotations

import numpy as np


def margins(matrices: np.ndarray) -> np.ndarray:
    """Right, predicted and labelled pixels by class, on the last two axes. All scores follow from them."""
    return np.stack([np.diagonal(matrices, 0, -2, -1), matrices.sum(-1), matrices.sum(-2)], axis=-2)


def class_scores(counts: np.ndarray) -> np.ndarray:
    """Precision, recall, F1 and intersection over union from margins. The last axes are score and class."""
    right, predicted, labelled = np.moveaxis(counts, -2, 0)
    either = predicted + labelled
    shares = (right, predicted), (right, labelled), (2 * right, either), (right, either - right)
    return np.stack([ratio(*share) for share in shares], axis=-2)


def scores(counts: np.ndarray, binary: bool) -> np.ndarray:
    """Precision, recall, F1, IoU, accuracy and Matthews's correlation from margins, along the last axis.

    The first four are those of the positive class, or their mean over the classes where they are defined
    (macro averages; Sokolova and Lapalme 2009). The correlation is Gorodkin's (2004).
    """
    by_class = class_scores(counts[..., 1:])[..., 0] if binary else defined_mean(class_scores(counts), -1)
    right, predicted, labelled = np.moveaxis(counts, -2, 0)
    # Summed on each side, so that a side with one class has a spread of exactly 0.
    total, labelled_total = predicted.sum(-1, keepdims=True), labelled.sum(-1, keepdims=True)
    spread = (predicted * (total - predicted)).sum(-1) * (labelled * (labelled_total - labelled)).sum(-1)
    covariance = (right * total - predicted * labelled).sum(-1)
    overall = ratio(right.sum(-1), total[..., 0]), ratio(covariance, np.sqrt(spread))
    return np.concatenate([by_class, np.stack(overall, axis=-1)], axis=-1)


def ratio(part: np.ndarray, whole: np.ndarray) -> np.ndarray:
    return np.divide(part, whole, out=np.full(np.shape(whole), np.nan), where=whole > 0)


def defined_mean(values: np.ndarray, axis: int) -> np.ndarray:
    return ratio(np.nansum(values, axis), np.isfinite(values).sum(axis))


def by_group(values: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """Sums along the first axis. Groups are numbered from 0 with no gap."""
    order = np.argsort(groups, kind="stable")
    starts = np.flatnonzero(np.diff(groups[order], prepend=-1))
    return values[order] if len(starts) == len(groups) else np.add.reduceat(values[order], starts)
