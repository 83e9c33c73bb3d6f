"""The works that reports cite. Bibliographic entries are not translated."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from .markup import Element


@dataclass(frozen=True, order=True)
class Reference:
    authors: str
    year: int
    title: str
    journal: str
    location: str
    doi: str = ""


_IJRS = "International Journal of Remote Sensing"

DALENIUS_HODGES_1959 = Reference(
    "Dalenius, T. and Hodges, J. L.",
    1959,
    "Minimum variance stratification",
    "Journal of the American Statistical Association",
    "54(285), 88\N{EN DASH}101",
)
FAY_FEUER_1997 = Reference(
    "Fay, M. P. and Feuer, E. J.",
    1997,
    "Confidence intervals for directly standardized rates: a method based on the gamma distribution",
    "Statistics in Medicine",
    "16(7), 791\N{EN DASH}801",
)
HALL_1992 = Reference(
    "Hall, P.",
    1992,
    "On the removal of skewness by transformation",
    "Journal of the Royal Statistical Society, Series B",
    "54(1), 221\N{EN DASH}228",
)
KORN_GRAUBARD_1998 = Reference(
    "Korn, E. L. and Graubard, B. I.",
    1998,
    "Confidence intervals for proportions with small expected number of positive counts estimated from "
    "survey data",
    "Survey Methodology",
    "24(2), 193\N{EN DASH}201",
)
LANDIS_KOCH_1977 = Reference(
    "Landis, J. R. and Koch, G. G.",
    1977,
    "The measurement of observer agreement for categorical data",
    "Biometrics",
    "33(1), 159\N{EN DASH}174",
    "10.2307/2529310",
)
LISTER_SCOTT_2009 = Reference(
    "Lister, A. J. and Scott, C. T.",
    2009,
    "Use of space-filling curves to select sample locations in natural resource monitoring studies",
    "Environmental Monitoring and Assessment",
    "149, 71\N{EN DASH}80",
)
OLOFSSON_2014 = Reference(
    "Olofsson, P., Foody, G. M., Herold, M., Stehman, S. V., Woodcock, C. E. and Wulder, M. A.",
    2014,
    "Good practices for estimating area and assessing accuracy of land change",
    "Remote Sensing of Environment",
    "148, 42\N{EN DASH}57",
    "10.1016/j.rse.2014.02.015",
)
PONTIUS_MILLONES_2011 = Reference(
    "Pontius, R. G., Jr. and Millones, M.",
    2011,
    "Death to Kappa: birth of quantity disagreement and allocation disagreement for accuracy assessment",
    _IJRS,
    "32(15), 4407\N{EN DASH}4429",
    "10.1080/01431161.2011.552923",
)
PONTIUS_SANTACRUZ_2014 = Reference(
    "Pontius, R. G., Jr. and Santacruz, A.",
    2014,
    "Quantity, exchange, and shift components of difference in a square contingency table",
    _IJRS,
    "35(21), 7543\N{EN DASH}7554",
    "10.1080/2150704X.2014.969814",
)
RAO_WU_1988 = Reference(
    "Rao, J. N. K. and Wu, C. F. J.",
    1988,
    "Resampling inference with complex survey data",
    "Journal of the American Statistical Association",
    "83(401), 231\N{EN DASH}241",
    "10.1080/01621459.1988.10478591",
)
STEHMAN_2014 = Reference(
    "Stehman, S. V.",
    2014,
    "Estimating area and map accuracy for stratified random sampling when the strata are different from "
    "the map classes",
    _IJRS,
    "35(13), 4923\N{EN DASH}4939",
    "10.1080/01431161.2014.930207",
)
STEVENS_OLSEN_2004 = Reference(
    "Stevens, D. L. and Olsen, A. R.",
    2004,
    "Spatially balanced sampling of natural resources",
    "Journal of the American Statistical Association",
    "99(465), 262\N{EN DASH}278",
)
WOLTER_2007 = Reference(
    "Wolter, K. M.",
    2007,
    "Variance estimation for systematic sampling",
    "Introduction to Variance Estimation",
    "(2nd edition, chapter 8). Springer",
)
ZOU_DONNER_2008 = Reference(
    "Zou, G. Y. and Donner, A.",
    2008,
    "Construction of confidence limits about effect measures: a general approach",
    "Statistics in Medicine",
    "27(10), 1693\N{EN DASH}1702",
    "10.1002/sim.3095",
)


def reference_list(references: Iterable[Reference]) -> Element:
    return Element("ul", [_entry(work) for work in sorted(set(references))], class_="references", lang="en")


def _entry(work: Reference) -> Element:
    return Element(
        "li",
        f"{work.authors} ({work.year}). {work.title}. ",
        Element("cite", work.journal),
        f" {work.location}.",
        f" doi:{work.doi}" if work.doi else None,
    )
