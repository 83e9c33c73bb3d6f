"""Strata with too few labelled units: merged or left out on request, and otherwise refused."""

from __future__ import annotations

from dataclasses import replace

from ..errors import DesignError
from ..legend import Legend, class_key
from ..messages import Problem, first_few, tr
from ..tables.matching import Matcher
from .population import Population
from .request import StatedDesign
from .summary import NONE, POST_STRATIFIED, SIMPLE
from .units import Screening


def without_empty_strata(population: Population, stated: StatedDesign, units: Screening) -> Population:
    if population.kind in (SIMPLE, NONE):
        return population
    population = _rearranged(population, stated, units)
    strata = population.strata
    labelled = population.stratum.select(units.designed).counts()
    empty = {key: share for key, share in zip(strata.keys, strata.shares.tolist()) if key not in labelled}
    if not empty:
        return population
    described = first_few(
        tr("'{name}' ({share:.3g}% of the area)", name=strata.legend.name(key), share=100 * share)
        for key, share in empty.items()
    )
    if population.kind == POST_STRATIFIED:
        units.warnings.append(
            Problem(
                "not_post_stratified",
                "No labelled unit fell in {strata}, so the sample was not post-stratified. The plain "
                "estimates cover the whole map, but are less precise.",
                strata=described,
            )
        )
        return replace(population, kind=SIMPLE)
    key = next(iter(empty))
    raise DesignError(
        "empty_strata",
        "There is no labelled unit in these strata: {strata}. {hint} Otherwise label units there, or merge "
        "each with a similar stratum: set MERGE_STRATA to {key}+{other}, for example. To leave a stratum's "
        "area out, list it in SKIP_STRATA.",
        hint=tr("If you have not labelled all units yet, finish that first.")
        if population.stored
        else tr("If this is a simple random or systematic sample, set DESIGN to simple."),
        strata=described,
        key=key,
        other=next(iter(labelled)),
    )


def _rearranged(population: Population, stated: StatedDesign, units: Screening) -> Population:
    strata = population.strata
    matcher = Matcher(strata.keys, Legend(strata.legend.names))

    def known(name: str) -> str:
        key = matcher.match(class_key(name))
        if key not in strata.keys:
            raise DesignError(
                "unknown_stratum",
                "There is no stratum '{name}' to merge or leave out. The strata are: {strata}.",
                name=name,
                strata=first_few(strata.keys, 40),
            )
        return key  # type: ignore[return-value]

    new_key = {key: key for key in strata.keys}
    names = dict(strata.legend.names)
    for group in stated.merge_strata:
        joined = {new_key[known(name)] for name in group}
        members = [key for key in strata.keys if new_key[key] in joined]
        new_key.update(dict.fromkeys(members, "+".join(members)))
        name = names["+".join(members)] = " + ".join(map(strata.legend.name, members))
        units.warnings.append(
            Problem(
                "strata_merged",
                "Strata were merged: {name}. The estimates assume that the map is equally accurate in them.",
                name=name,
            )
        )
    skipped = list(map(known, stated.skip_strata))
    if skipped:
        new_key.update(dict.fromkeys(skipped, ""))
        units.leave_out("skipped_stratum", population.stratum.where(*skipped))
        units.outside[population.stratum.where(*skipped)] = False
        if not units.kept.any():
            raise DesignError("all_strata_skipped", "SKIP_STRATA leaves no labelled unit. List fewer strata.")
        units.warnings.append(
            Problem(
                "strata_skipped",
                "Strata were left out: {strata}. The estimates do not cover their {share:.3g}% of the area.",
                strata=first_few(map(strata.legend.name, skipped)),
                share=100
                * sum(share for key, share in zip(strata.keys, strata.shares.tolist()) if key in skipped),
            )
        )
    drawn: dict[str, int] = {}
    for key, merged in new_key.items():
        drawn[merged] = drawn.get(merged, 0) + population.drawn.get(key, 0)
    return replace(
        population,
        strata=replace(strata.regrouped(list(new_key.values())), legend=replace(strata.legend, names=names)),
        stratum=population.stratum.renamed(new_key.get(key, "") for key in population.stratum.keys),
        drawn=drawn,
        merged=bool(stated.merge_strata),
        skipped=tuple(map(strata.legend.name, skipped)),
    )
