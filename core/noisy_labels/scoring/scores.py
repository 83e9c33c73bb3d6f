"""Scores from counts of pixels, for many matrices at once. An undefined score is NaN."""

from __future__ import annotations

import numpy as np

SCORES = ("precision", "recall", "f1", "iou", "accuracy", "mcc")
CLASS_SCORES = SCORES[:4]
OVER, UNDER, BALANCED = "over", "under", "balanced"
BALANCE_TOLERANCE = 0.05


def margins(matrices: np.ndarray) -> np.ndarray:
    """Right, predicted and labelled pixels by class, on the last two axes. All scores follow from them."""
    return np.stack([np.diagonal(matrices, 0, -2, -1), matrices.sum(-1), matrices.sum(-2)], axis=-2)


def class_scores(counts: np.ndarray) -> np.ndarray:
    """From margins. The last axes are `CLASS_SCORES` and the classes."""
    right, predicted, labelled = np.moveaxis(counts, -2, 0)
    either = predicted + labelled
    shares = (right, predicted), (right, labelled), (2 * right, either), (right, either - right)
    return np.stack([ratio(*share) for share in shares], axis=-2)


def scores(counts: np.ndarray, binary: bool) -> np.ndarray:
    """From margins; the last axis is `SCORES`. Of the positive class, or the mean over classes."""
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


def tendency(predicted: float, labelled: float) -> str | None:
    if not predicted + labelled:
        return None
    if abs(predicted - labelled) <= BALANCE_TOLERANCE * labelled:
        return BALANCED
    return OVER if predicted > labelled else UNDER
