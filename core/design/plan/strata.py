"""The strata to plan for, the map class of each, and what a pilot saw in them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from ...errors import DesignError, InputError
from ...geodata.counting.census import take_census
from ...geodata.counting.map_classes import census_warnings, strata_of
from ...geodata.raster import Raster
from ...geodata.strata_origin import StrataOrigin, read_origin
from ...legend import ANY_CLASS, Legend, ordered
from ...messages import Problem, first_few
from ...progress import Progress
from ...sample.fields import SPREAD
from ...sample.labelled_sample import LabelledSample
from ...sample.reading import read_sample
from ...sample.request import AUTO, MapSource, SampleRequest, StatedDesign
from ...sample.stored_design import MISSING_STRATA, stored_kind
from ...sample.summary import NONE, SIMPLE, STRATIFIED
from ...sample.units import described
from ...strata import Strata
from ...survey.estimate import divide
from .pilot_wording import for_pilot
from .request import PlanRequest
from .result import SIMPLE_RANDOM

MAP_CLASS = "map_class"
UNSIZED = Strata(("all",), None, np.ones(1))  # stands in for a map of which nothing is known


@dataclass(frozen=True)
class Pilot:
    """The arrays have a row a stratum."""

    units: np.ndarray
    lost: np.ndarray  # units that will never give a label
    counts: np.ndarray  # labelled units by reference class
    extendable: bool
    area_effect: np.ndarray | None  # of a spread pilot, by class: its area's variance over a plain draw's


@dataclass(frozen=True)
class PlanStrata:
    subject: str
    strata: Strata
    map_class: tuple[str, ...]  # by stratum, after groups have merged the classes
    legend: Legend  # of the map's own classes, with their groups
    classes: tuple[str, ...]
    pilot: Pilot | None = None
    # Where strata were cut by a score: its means by stratum, for each class that was scored or ANY_CLASS.
    scores: Mapping[str, np.ndarray] = field(default_factory=dict)

    @property
    def designed(self) -> bool:
        """Whether the strata are many small parts of classes, whose own figures nobody reports."""
        spread_pilot = self.pilot is not None and self.pilot.area_effect is not None
        return bool(self.scores) or (spread_pilot and self.map_class != self.strata.keys)


def read_plan_strata(request: PlanRequest, warnings: list[Problem], progress: Progress) -> PlanStrata:
    if request.pilot is not None:
        return _from_pilot(request, request.pilot, warnings, progress)
    if request.strata is not None:
        if request.map is not None:
            warnings.append(
                Problem(
                    "table_over_map", "Both MAP and STRATA_TABLE were given. The strata come from the table."
                )
            )
        return _from_table(request, request.strata, warnings)
    if request.map is not None:
        census = take_census(Raster.open(request.map), progress)
        warnings.extend(census_warnings(census))
        origin = read_origin(request.map)
        strata = strata_of(census, None if origin else request.legend)
        if origin is None:
            return _plan_strata(request.map.name, strata, strata.keys, strata.legend)
        return built_plan_strata(request.map.name, strata, origin, request.legend)
    if request.target != SIMPLE_RANDOM:
        raise InputError("no_strata", "There are no strata to plan for. Give MAP, STRATA_TABLE or PILOT.")
    return _plan_strata("", UNSIZED, UNSIZED.keys, Legend())


def built_plan_strata(subject: str, strata: Strata, origin: StrataOrigin, legend: Legend) -> PlanStrata:
    within = tuple(origin.map_class.get(key, key) for key in strata.keys)
    planned = _plan_strata(subject, strata, within, _class_legend(legend, origin))
    means = [origin.mean_score.get(key, {}) for key in strata.keys]
    scored = [key for key in means[0] if key == ANY_CLASS or key in planned.classes]
    return replace(planned, scores={key: np.array([mean.get(key, 0) for mean in means]) for key in scored})


def _plan_strata(subject: str, strata: Strata, within: tuple[str, ...], legend: Legend) -> PlanStrata:
    map_class = tuple(map(legend.group, within))
    return PlanStrata(subject, strata, map_class, legend, ordered(map_class))


def _class_legend(legend: Legend, origin: StrataOrigin) -> Legend:
    """A legend table describes the classes, but a strata raster's style describes the strata."""
    names, colors = (
        {key: part[key] for key in legend.declared if key in part} for part in (legend.names, legend.colors)
    )
    return replace(legend, names=names, colors=colors).over(origin.legend)


def _listed_classes(request: PlanRequest) -> dict[str, str]:
    table = request.strata_table
    header = table and table.find(MAP_CLASS)
    if table is None or request.strata is None or not header:
        return {}
    return {key: own or key for key, own in zip(request.strata.keys, table.categories(header).tolist())}


def _from_table(request: PlanRequest, listed: Strata, warnings: list[Problem]) -> PlanStrata:
    empty = [key for key, size in zip(listed.keys, listed.sizes) if not size]
    if empty:
        names = first_few(map(listed.legend.name, empty))
        warnings.append(
            Problem(
                "strata_without_area",
                "These strata have no area, and are not in the plan: {strata}.",
                strata=names,
            )
        )
    strata = listed.regrouped([key if size else "" for key, size in zip(listed.keys, listed.sizes)])
    classes = _listed_classes(request)
    within = tuple(classes.get(key, key) for key in strata.keys)
    legend = request.legend
    if within == strata.keys:
        legend = legend.over(strata.legend)
        strata = replace(strata, legend=legend)
    elif origin := request.map and read_origin(request.map):
        legend = _class_legend(legend, origin)
    return _plan_strata(request.strata_table.name if request.strata_table else "", strata, within, legend)


def _from_pilot(
    request: PlanRequest, pilot: SampleRequest, warnings: list[Problem], progress: Progress
) -> PlanStrata:
    origin = read_origin(request.map) if request.map else None
    stored = stored_kind(pilot.table)
    # A plan tops a pilot up in the strata that it is given, so those are the pilot's design.
    kind = STRATIFIED if request.map and not (stored or request.strata or origin) else AUTO
    # Built strata are no map to assess, but they place the units of a pilot that was drawn elsewhere.
    pilot = replace(
        pilot,
        map=MapSource(None if origin else request.map),
        legend=_class_legend(request.legend, origin) if origin else request.legend,
        design=StatedDesign(
            kind, strata=request.strata, strata_map=request.map if origin and not stored else None
        ),
    )
    try:
        sample = read_sample(pilot, progress.part(0, 0.7))
    except (InputError, DesignError) as error:
        raise error.of(for_pilot(error.message)) from error
    strata, units = sample.strata, sample.units
    if sample.summary.kind == NONE or MISSING_STRATA in strata.keys:
        raise DesignError(
            "pilot_without_sizes",
            "The pilot '{name}' does not tell the size of every stratum. Give the MAP that it was drawn "
            "from, or a STRATA_TABLE.",
            name=pilot.table.name,
        )
    if request.map and origin and stored:
        given = strata_of(take_census(Raster.open(request.map), progress.part(0.7, 1)))
        if strata.keys != given.keys:
            raise DesignError(
                "pilot_from_other_strata",
                "The pilot was not drawn from the strata in MAP, so it cannot be topped up there. Leave MAP "
                "out to plan for the pilot's own strata, or draw a pilot from these.",
            )
    warnings.extend(map(for_pilot, (*sample.checked.warnings, *sample.warnings)))
    if left_out := units.excluded()[0]:
        warnings.append(
            Problem(
                "pilot_units_left_out",
                "These pilot units tell nothing of the errors: {reasons}. They stay in the sample, and the "
                "plan assumes that you will label those that have no label yet.",
                reasons=described(left_out),
            )
        )

    stratum = sample.stratum.positions(strata.keys)
    of_pair = stratum[units.kept][sample.pairs.unit]
    if sample.has_map:
        map_class = _classes_seen(sample, of_pair)
    else:
        listed = origin.map_class if origin else _listed_classes(request)
        map_class = tuple(pilot.legend.group(listed.get(key, key)) for key in strata.keys)
    classes = tuple(dict.fromkeys([*sample.classes, *map_class]))
    counts = np.zeros((len(strata.keys), len(classes)))
    np.add.at(counts, (of_pair, sample.pairs.reference), sample.pairs.share)
    excluded = units.excluded(stratum, len(strata.keys))
    lost = np.array([sum(reasons.values()) - reasons.get("unlabelled", 0) for reasons in excluded])
    held = np.bincount(stratum[stratum >= 0], minlength=len(strata.keys))
    legend = replace(sample.legend, groups=pilot.legend.groups)
    if map_class == strata.keys:
        legend = legend.over(strata.legend)
        strata = replace(strata, legend=legend)
    seen = Pilot(
        held, lost, counts, stored in (STRATIFIED, SPREAD, SIMPLE), _area_effect(sample, len(classes))
    )
    return PlanStrata(pilot.table.name, strata, map_class, legend, classes, seen)


def _area_effect(sample: LabelledSample, classes: int) -> np.ndarray | None:
    if sample.design.curve is None:
        return None
    pairs = sample.pairs
    found = pairs.reference[:, None] == np.arange(classes)
    spread, plain = (
        design.domain(pairs.unit, pairs.share).mean(found).se
        for design in (sample.design, replace(sample.design, curve=None))
    )
    return np.fmin(divide(spread, plain) ** 2, 1)


def _classes_seen(sample: LabelledSample, of_pair: np.ndarray) -> tuple[str, ...]:
    strata, classes = sample.strata, sample.classes
    stratum, mapped = np.divmod(np.unique(of_pair * len(classes) + sample.pairs.mapped), len(classes))
    mixed = np.unique(stratum[1:][np.diff(stratum) == 0])
    if len(mixed):
        raise DesignError(
            "mixed_strata",
            "A plan needs each stratum to lie within one map class, but the pilot has several in: "
            "{strata}. Give the MAP that the pilot was drawn from, or leave MAP out.",
            strata=first_few(strata.legend.name(strata.keys[position]) for position in mixed),
        )
    seen = dict(zip(stratum.tolist(), mapped.tolist()))
    return tuple(classes[seen[index]] if index in seen else key for index, key in enumerate(strata.keys))
