"""The two usual ways to forgive a noisy label: leaving out its edges, and blurring it.

Classes are numbered from 1, with 0 where a pixel is not valid. The label comes with a margin.
"""

from __future__ import annotations

import numpy as np

from .scipy_parts import scipy_part

_SIGMAS_IN_THE_KERNEL = 4


def blur_radius(sigma: float) -> int:
    return int(_SIGMAS_IN_THE_KERNEL * sigma + 0.5)


def crisp_matrix(prediction: np.ndarray, label: np.ndarray, classes: int) -> np.ndarray:
    pairs = prediction.astype(np.uint16) * np.uint16(classes + 1) + label
    return np.bincount(pairs.ravel(), minlength=(classes + 1) ** 2).reshape(classes + 1, -1)[1:, 1:]


def soft_matrix(
    prediction: np.ndarray, label: np.ndarray, classes: int, sigma: float, margin: int
) -> np.ndarray:
    """The prediction is 0 or 1, so the minimum of it and a membership is their product."""
    gaussian_filter1d = scipy_part("ndimage").gaussian_filter1d
    height, width = prediction.shape
    rows, columns = slice(margin, margin + height), slice(margin, margin + width)

    def blurred(mask: np.ndarray) -> np.ndarray:
        if not blur_radius(sigma):
            return mask[rows, columns].astype(float)
        options = {"sigma": sigma, "output": float, "mode": "constant", "truncate": _SIGMAS_IN_THE_KERNEL}
        down = gaussian_filter1d(mask.view(np.uint8), axis=0, **options)[rows]
        return np.asarray(gaussian_filter1d(down, axis=1, **options)[:, columns])

    scored = (prediction * (label[rows, columns] > 0)).ravel()
    present = [number for number in range(1, classes + 1) if (label == number).any()]
    matrix = np.zeros((classes + 1, classes + 1))
    if len(present) == 1:
        matrix[:, present[0]] = np.bincount(scored, minlength=classes + 1)
    elif present:
        # With two classes, their blurs are kept and add up to that of the valid pixels.
        kept = {number: blurred(label == number) for number in present} if len(present) == 2 else {}
        weight = np.maximum(sum(kept.values()) if kept else blurred(label > 0), np.finfo(float).tiny)
        for number in present:
            membership = (kept[number] if kept else blurred(label == number)) / weight
            matrix[:, number] = np.bincount(scored, membership.ravel(), classes + 1)
    return matrix[1:, 1:]
