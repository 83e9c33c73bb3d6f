"""A flood whose label loses water under cloud, and a prediction with one real miss."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from mapassay.resources.demo.noise import smooth_noise

SIDE = 512
MISSED = np.s_[:256, 256:]


class Flood(NamedTuple):
    truth: np.ndarray
    label: np.ndarray
    prediction: np.ndarray


def flood(seed: int = 3) -> Flood:
    rng = np.random.default_rng(seed)
    terrain, haze = smooth_noise(rng, SIDE, 6, 30), smooth_noise(rng, SIDE, 3)
    truth = terrain < np.quantile(terrain, 0.35)
    # Small clouds cover 30% of the scene, and the water under them is labelled as land.
    label = truth & (haze < np.quantile(haze, 0.7))
    prediction = truth.copy()
    prediction[MISSED] = False
    return Flood(truth.astype(np.uint8), label.astype(np.uint8), prediction.astype(np.uint8))
