"""Strata with their sizes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from .legend import Legend


@dataclass(frozen=True)
class Strata:
    """At least one of `pixels` and `area_ha` is known."""

    keys: tuple[str, ...]
    pixels: np.ndarray | None
    area_ha: np.ndarray | None
    legend: Legend = field(default_factory=Legend)
    # By key, where a table says which map class or which subregion each stratum lies within.
    map_class: Mapping[str, str] = field(default_factory=dict)
    region: Mapping[str, str] = field(default_factory=dict)
    map_mean: Mapping[str, float] = field(default_factory=dict)  # of a map of a quantity

    @property
    def sizes(self) -> np.ndarray:
        return self.pixels if self.area_ha is None else self.area_ha  # type: ignore[return-value]

    @property
    def shares(self) -> np.ndarray:
        return self.sizes / self.sizes.sum()

    @property
    def total_ha(self) -> float | None:
        return None if self.area_ha is None else float(self.area_ha.sum())

    def size_ratio(self, other: Strata) -> float | None:
        """This total over the other's, in hectares or else in pixels. None if they share no unit."""
        for ours, theirs in ((self.area_ha, other.area_ha), (self.pixels, other.pixels)):
            if ours is not None and theirs is not None:
                return float(ours.sum() / theirs.sum())
        return None

    def regrouped(self, new_keys: Sequence[str]) -> Strata:
        """Strata given the same new key are added up, and those given "" are dropped."""
        keys = tuple(key for key in dict.fromkeys(new_keys) if key)
        positions = {key: position for position, key in enumerate((*keys, ""))}
        index = [positions[key] for key in new_keys]
        pixels, area_ha = (
            None if sizes is None else np.bincount(index, sizes)[: len(keys)]
            for sizes in (self.pixels, self.area_ha)
        )
        return replace(self, keys=keys, pixels=pixels, area_ha=area_ha)
