"""The two usual ways to forgive a noisy label: leaving out its edges, and blurring it.

Classes are numbered from 1, with 0 where a pixel is not valid. The label comes with a margin.
"""

from __future__ import annotations

import math

import numpy as np

from ...geodata.counting.values import crossed

_SIGMAS_IN_THE_KERNEL = 4
_PIXELS_BLURRED_AT_ONCE = 1 << 16


def blur_radius(sigma: float) -> int:
    return int(_SIGMAS_IN_THE_KERNEL * sigma + 0.5)


def crisp_matrix(prediction: np.ndarray, label: np.ndarray, classes: int) -> np.ndarray:
    return crossed(prediction, label, classes + 1)[1:, 1:]


def soft_matrix(
    prediction: np.ndarray, label: np.ndarray, classes: int, sigma: float, margin: int
) -> np.ndarray:
    """The fuzzy confusion matrix (Binaghi et al. 1999) against a label that is blurred with a Gaussian.

    The prediction is 0 or 1, so the minimum of it and a membership is their product.
    """
    radius = blur_radius(sigma)
    kernel = np.exp(-0.5 * (np.arange(-radius, radius + 1) / (sigma or 1)) ** 2)
    kernel, spare = (kernel / kernel.sum()).astype(np.float32), margin - radius
    side, matrix = max(math.isqrt(_PIXELS_BLURRED_AT_ONCE), 4 * radius), np.zeros((classes + 1, classes + 1))
    for top in range(0, prediction.shape[0], side):
        for left in range(0, prediction.shape[1], side):
            own = prediction[top : top + side, left : left + side]
            around = label[top + spare :, left + spare :][
                : len(own) + 2 * radius, : own.shape[1] + 2 * radius
            ]
            _add_memberships(matrix, own, np.ascontiguousarray(around), kernel)
    return matrix[1:, 1:]


def _add_memberships(
    matrix: np.ndarray, prediction: np.ndarray, label: np.ndarray, kernel: np.ndarray
) -> None:
    radius, (height, width) = len(kernel) // 2, prediction.shape
    present = [number for number in range(1, len(matrix)) if (label == number).any()]
    if not present:
        return
    scored = (prediction * (label[radius : radius + height, radius : radius + width] > 0)).ravel()
    # Sums are taken over runs of one predicted class first, as there are far fewer runs than pixels.
    starts = np.append(0, np.flatnonzero(scored[1:] != scored[:-1]) + 1)
    predicted = scored.take(starts)
    rest = np.bincount(predicted, np.diff(starts, append=len(scored)), len(matrix))
    weight = (
        None if label.all() or len(present) == 1 else _blurred(label > 0, kernel) + np.finfo(np.float32).tiny
    )
    for number in present[:-1]:
        membership = _blurred(label == number, kernel)
        membership = membership if weight is None else membership / weight
        sums = np.bincount(predicted, np.add.reduceat(membership.ravel(), starts), len(matrix))
        matrix[:, number] += sums
        rest -= sums
    # A pixel's memberships add up to 1.
    matrix[:, present[-1]] += np.maximum(rest, 0)


def _blurred(mask: np.ndarray, kernel: np.ndarray) -> np.ndarray:
    """Less the kernel's radius all round. Shifting rows laid end to end is quicker than SciPy's filter."""
    radius, (height, width) = len(kernel) // 2, mask.shape
    flat = np.append(mask, np.zeros(2 * radius, bool)).astype(np.float32)
    for step in (width, 1):
        length = len(flat) - 2 * radius * step
        total, pair = flat[radius * step :][:length] * kernel[radius], np.empty(length, np.float32)
        for near in range(radius):
            np.add(flat[near * step :][:length], flat[(2 * radius - near) * step :][:length], out=pair)
            pair *= kernel[near]
            total += pair
        flat = total
    return flat.reshape(height - 2 * radius, width)[:, : width - 2 * radius]
