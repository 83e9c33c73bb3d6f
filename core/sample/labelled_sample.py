"""A sample that has been read: its units, its design, and what the maps and the reference say of them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..checks import Checked
from ..geodata.grid import Grid
from ..legend import Legend
from ..messages import Problem
from ..strata import Strata
from ..survey.design import Design
from ..survey.domain import Domain
from ..tables.table import Categories
from .class_pairs import ClassPairs
from .map_and_strata import Relation
from .regions import Regions
from .subregions import SubregionSample, subregion_samples
from .summary import DesignSummary
from .units import Units


@dataclass(frozen=True)
class LabelledSample:
    """The design and the pairs number the kept units from 0. `units` gives any other column of answers."""

    units: Units
    design: Design
    summary: DesignSummary
    total_ha: float | None  # of the design's population, where it is known
    strata: Strata  # also where the design pools them, as for a simple random sample
    stratum: Categories  # of each unit, kept or not
    legend: Legend  # declares the classes, in the order in which the pairs number them
    pairs: ClassPairs  # with no map, each unit is mapped as its reference class
    second_pairs: ClassPairs | None
    has_map: bool
    relation: Relation
    regions: Regions | None  # where subregions were asked for
    grid: Grid | None  # of the raster that gave the strata or the map
    warnings: tuple[Problem, ...]  # about how it was read
    checked: Checked

    @property
    def classes(self) -> tuple[str, ...]:
        return self.legend.declared

    @property
    def domain(self) -> Domain:
        """The study area, for questions about a value of each kept unit."""
        return self.design.domain(np.arange(self.units.kept.sum()))

    def subregions(self) -> Iterator[SubregionSample]:
        if self.regions is not None:
            yield from subregion_samples(
                self.regions, self.design, self.strata, self.total_ha, self.relation.overlay
            )

    def __post_init__(self) -> None:
        for part in (self.units, self.design, self.stratum, self.pairs, self.second_pairs or self.pairs):
            for value in vars(part).values():
                if isinstance(value, np.ndarray):
                    value.flags.writeable = False
