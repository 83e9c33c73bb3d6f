"""A sample that has been read: its units, its design, and what the maps and the reference say of them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from ..checks import Checked
from ..errors import DesignError
from ..geodata.grid import Grid
from ..legend import Legend
from ..messages import Problem, first_few
from ..strata import Strata
from ..survey.design import Design
from ..survey.domain import Domain
from ..survey.nonresponse import responding_alike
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
    second_choice: np.ndarray | None  # the class of each unit's second label, or -1
    answers: np.ndarray | None  # a row for each column of classes: the class of each unit, or -1 for none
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

    def parts(self, answered: np.ndarray | None = None) -> Iterator[SubregionSample]:
        """The whole study area, which has no name, and then each subregion.

        For figures that need an answer which only some kept units have, give those as `answered`.
        """
        design, regions, strata = self.design, self.regions, np.arange(len(self.design.stratum_size))
        kept = np.arange(self.units.kept.sum())
        if answered is not None and not answered.all():
            inside, outside = np.split(design.stratum, [len(answered)])
            members = np.flatnonzero(np.append(answered, responding_alike(outside, inside, answered)))
            if len(empty := np.setdiff1d(strata, design.stratum[members])):
                raise DesignError(
                    "strata_without_answers",
                    "In these strata, no unit has all the labels that one of the figures needs: {strata}. "
                    "Label more of their units, or merge each stratum with a similar one (MERGE_STRATA).",
                    strata=first_few(self.summary.strata[index].name for index in empty),
                )
            design = design.thinned(members)
            regions = regions and replace(regions, of_unit=regions.of_unit.select(answered))
            kept = kept[answered]
        yield SubregionSample("", kept, design, np.arange(len(kept)), strata, self.total_ha)
        if regions is not None:
            for part in subregion_samples(regions, design, self.strata, self.total_ha, self.relation.overlay):
                yield replace(part, units=kept[part.units])

    def subregions(self) -> Iterator[SubregionSample]:
        return islice(self.parts(), 1, None)

    def __post_init__(self) -> None:
        for part in (self.units, self.design, self.stratum, self.pairs, self.second_pairs or self.pairs):
            for value in vars(part).values():
                if isinstance(value, np.ndarray):
                    value.flags.writeable = False
