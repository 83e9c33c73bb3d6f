"""The bootstrap for a stratified design."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from .primary_units import PrimaryUnits
from .randomness import Stream


def replicate_weights(psus: PrimaryUnits, replicates: int, seed: int) -> Iterator[np.ndarray]:
    """Each PSU's weight in each replicate.

    Rao and Wu's (1988) rescaling: n - 1 draws of n, since n would understate the variance.
    """
    stream, by_stratum = Stream(seed, "bootstrap"), np.argsort(psus.stratum, kind="stable")
    sampled = psus.sampled[:, 0].astype(np.intp)
    stratum = np.repeat(np.arange(len(sampled)), sampled - 1)
    first = (np.cumsum(sampled) - sampled)[stratum]
    shrink = (np.sqrt(1 - psus.fraction[:, 0]) * (sampled > 1))[psus.stratum]
    rescale = (sampled / np.maximum(sampled - 1, 1))[psus.stratum]
    for _ in range(replicates):
        picks = first + (stream.uniform(len(stratum)) * sampled[stratum]).astype(np.intp)
        times = np.bincount(by_stratum[picks], minlength=len(by_stratum))
        weight = 1 + shrink * (times * rescale - 1)
        yield weight * (psus.weight[:, 0] / np.bincount(psus.stratum, weight * psus.size))[psus.stratum]
