"""Draw samples, hand them to the estimator as a workflow does, and score its intervals."""

import zlib
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from mapassay.core.accuracy.estimate.paired_difference import paired_difference
from mapassay.core.accuracy.estimate.subregions import assess_subregion
from mapassay.core.accuracy.estimators import Assessor
from mapassay.core.sample.class_pairs import ClassPairs
from mapassay.core.sample.map_and_strata import CountedOverlay, Relation, seen_in, stated_or_seen
from mapassay.core.sample.regions import Regions
from mapassay.core.sample.subregions import subregion_samples
from mapassay.core.strata import Strata
from mapassay.core.survey.design import Design
from mapassay.core.survey.estimate import Confidence
from mapassay.core.tables.table import Categories

from .change import ChangeCase, ChangePopulation
from .population import Population

_RANGES = {  # of the measures that are not proportions
    **dict.fromkeys(("kappa", "difference"), (-1, 1)),
    **dict.fromkeys(("area_ha", "annual_rate"), (0, np.inf)),
    **dict.fromkeys(("net_change", "contrast"), (-np.inf, np.inf)),
}


@dataclass(frozen=True)
class Score:
    """One figure of one case, over the samples in which it is defined."""

    measure: str
    column: int
    samples: int
    coverage: float
    usual_coverage: float
    width_ratio: float  # of the two median widths


def simulate(case, replicates, seed):
    random = np.random.default_rng([seed, zlib.crc32((case.design + case.name).encode())])
    if isinstance(case, ChangeCase):
        population = ChangePopulation(case)
        truth, draw = population.truth(), population.figures
        measures = list(truth)
    else:
        population = Population(case, random)
        truth = population.truth()
        measures = ["difference"] if case.second_map else [name for name in truth if name != "difference"]
        draw = partial(_figures, case, population, measures)
    found = {measure: [] for measure in measures}
    for _ in range(replicates):
        for measure, figures in draw(random):
            found[measure].append([(each.estimate, each.margin, each.lower, each.upper) for each in figures])
    return [
        _score(measure, column, rows, truth[measure][column])
        for measure in measures
        for column, rows in enumerate(np.swapaxes(found[measure], 0, 1))
    ]


def _score(measure, column, rows, truth):
    estimate, margin, lower, upper = rows[~np.isnan(rows[:, 0])].T
    usual_lower, usual_upper = np.clip([estimate - margin, estimate + margin], *_RANGES.get(measure, (0, 1)))
    usual_width = np.median(usual_upper - usual_lower)
    return Score(
        measure,
        column,
        len(estimate),
        np.mean((lower <= truth) & (truth <= upper)),
        np.mean((usual_lower <= truth) & (truth <= usual_upper)),
        np.median(upper - lower) / usual_width if usual_width else np.inf,
    )


def _figures(case, population, measures, random):
    design, pairs, second, holds, inside = _sample(case, population, random)
    classes = tuple(map(str, range(population.classes)))
    strata = Strata(tuple(map(str, range(len(holds)))), None, design.stratum_size)
    held = tuple({classes[column] for column in np.flatnonzero(row)} for row in holds)
    if case.holds_from_sample:
        seen = seen_in(design.stratum[pairs.unit], Categories(classes, pairs.mapped), len(holds))
        held = stated_or_seen(strata.keys, {}, seen)[0]
    relation = Relation(False, None, held)
    assessor = Assessor(design, classes, strata.total_ha)
    if case.second_map:
        return [("difference", [paired_difference(assessor, pairs, second).estimate])]
    if case.region == 1:
        assessment = assessor.assess(pairs, relation.holds(classes))
    else:
        part = _subregion(case, population, design, strata, inside)
        assessment = part and assess_subregion(part, pairs, classes, relation, Confidence())
    if assessment is None:
        return []
    found = [(measure, getattr(assessment, measure)) for measure in measures]
    return [(measure, each.values() if isinstance(each, dict) else [each]) for measure, each in found]


def _subregion(case, population, design, strata, inside):
    regions, overlay = Regions(Categories(("out", "in"), inside.astype(int))), None
    if case.known_area:
        regions = replace(regions, of_polygon=Categories.of(["in"]))
        share = population.share_inside
        blank, name = (Categories.of([key] * len(share)) for key in ("", "in"))
        overlay = CountedOverlay(np.arange(len(share)), blank, name, share * 1e9, share)
    parts = subregion_samples(regions, design, strata, strata.total_ha, overlay)
    return next((part for part in parts if part.name == "in"), None)


def _sample(case, population, random):
    sizes, holds = case.landscape.weight, population.holds
    draw_stratum = np.repeat(np.arange(len(sizes)), case.draws)
    draws = draw_stratum * population.draws_a_stratum
    draws += random.integers(population.draws_a_stratum, size=len(draws))
    cluster, place = np.nonzero(population.present[draws])
    units = draws[cluster], place
    stratum, mapped, area = draw_stratum[cluster], population.mapped[units], population.area[units]
    if case.post_stratified:
        stratum, holds = mapped, np.eye(population.classes, dtype=bool)
        sizes = np.bincount(population.mapped.ravel()) / population.mapped.size
        if not np.bincount(stratum, minlength=len(sizes)).all():
            # The plugin refuses a sample with an empty stratum.
            return _sample(case, population, random)
    if not case.areas_known:
        sizes = population.pixels * np.bincount(stratum, area) / np.bincount(stratum)
    design = Design(
        stratum,
        sizes,
        cluster=cluster if case.cluster > 1 else None,
        unit_area=area if case.area_range > 1 else None,
        areas_known=case.areas_known,
    )
    unit = np.repeat(np.arange(len(stratum)), case.parts)
    reference = population.reference[units][unit[:: case.parts]].ravel()
    pairs = ClassPairs(unit, mapped[unit], reference, np.full(len(unit), 1 / case.parts))
    return (
        design,
        pairs,
        replace(pairs, mapped=population.second[units][unit]),
        holds,
        population.inside[units[0]],
    )
