from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from ...core.errors import InputError
from ...core.limits import MAX_SITES
from ...core.messages import Message, tr
from ..base import Algorithm
from ..bridge import compat
from ..bridge.parameters import declare, shared
from ..bridge.parameters.probabilities import highest_probability_options

if TYPE_CHECKING:
    from ..bridge.reading.inputs import Inputs
    from ..bridge.writing.outputs import Outputs


class ReviewSites(Algorithm):
    ID = "reviewsites"
    TITLE = tr("Find sites to review")
    HELP = (
        tr("Ranks the largest and least certain patches as places for a field visit or more training data."),
        tr(
            "A patch is a connected group of pixels whose highest probability is below the threshold and, "
            "with a map, that are of one class. Patches are ranked by area times (1 minus mean confidence), "
            "and each gets a point deep inside it."
        ),
        tr(
            "The sites are not a probability sample, so their labels cannot give the map's accuracy or "
            "areas. For those, use Draw sample."
        ),
    )
    EXAMPLE = "PROBABILITY=maximum.tif MAP=map.tif COUNT=30 SPACING=1000 OUTPUT=sites.gpkg"
    NUMBERS: ClassVar[dict[str, Message]] = {
        "SITE_COUNT": tr("Sites found"),
        "PATCH_COUNT": tr("Uncertain patches"),
        "UNCERTAIN_AREA_HA": tr("Uncertain area (ha)"),
    }

    def declare(self) -> list[declare.Parameter]:
        return [
            declare.raster(
                "PROBABILITY",
                tr("Maximum probability"),
                tr("The classifier's probability for the class that it chose. 0 counts as no data."),
                optional=False,
            ),
            shared.class_map(tr("With a map, each patch is of one class, which its site names.")),
            declare.integer(
                "COUNT",
                tr("Number of sites"),
                tr("If fewer are found, a warning says why."),
                50,
                least=1,
                most=MAX_SITES,
            ),
            declare.number(
                "THRESHOLD",
                tr("Uncertain below"),
                tr(
                    "A share or per cent. With two classes the highest probability is never below 0.5, so "
                    "it must be above that."
                ),
                0.6,
            ),
            declare.number(
                "SPACING",
                tr("Least distance between sites (m)"),
                tr("In metres on the ground, whatever the CRS. A patch too near a better site is skipped."),
                0,
            ),
            declare.switch(
                "SPREAD",
                tr("Spread sites across classes"),
                tr("The map's classes take turns, so that rare ones get sites too."),
            ),
            *declare.advanced(
                declare.number(
                    "MIN_AREA_HA", tr("Smallest patch (ha)"), tr("Smaller patches get no site."), 0
                ),
                *highest_probability_options(),
                shared.legend(),
                *shared.map_options(),
                shared.encoding(),
            ),
            declare.sink(
                "OUTPUT",
                tr("Sites to review"),
                tr("Points by rank, with the area, mean confidence and class of their patches."),
                compat.POINTS,
                optional=False,
            ),
            shared.report(),
        ]

    def run_job(self, inputs: Inputs, outputs: Outputs) -> dict[str, Any]:
        import numpy as np

        from ...core.geodata.lookup import Points
        from ...core.probability.review_sites.job import ReviewRequest, review_sites
        from ...core.probability.review_sites.report import review_html, review_json
        from ...core.probability.review_sites.result import SiteRules
        from ..bridge.writing.layer_writer import LayerData
        from .site_style import by_rank

        for name in ("SPREAD", "IGNORE", "LEGEND"):
            given = inputs.switch(name) if name == "SPREAD" else inputs.given(name)
            if given and not inputs.given("MAP"):
                raise InputError(
                    "needs_map", "{name} is about the classes of a map. Give MAP, or leave it out.", name=name
                )
        threshold = inputs.number("THRESHOLD")
        request = ReviewRequest(
            probability=inputs.raster("PROBABILITY", continuous=True),
            map=inputs.map() if inputs.given("MAP") else None,
            rules=SiteRules(
                count=inputs.integer("COUNT"),
                threshold=threshold / 100 if threshold > 1 else threshold,
                min_area_ha=inputs.number("MIN_AREA_HA"),
                spacing=inputs.number("SPACING"),
                spread=inputs.switch("SPREAD"),
            ),
            legend=inputs.legend(),
            probability_scale=inputs.integer("PROBABILITY_SCALE")
            if inputs.given("PROBABILITY_SCALE")
            else None,
        )
        review = review_sites(request, inputs.progress)
        inputs.warn(review.warnings)
        sites, uncertain = review.sites, review.uncertain
        inputs.log(
            tr("Sites: {sites:,}. Uncertain patches: {count:,}.", sites=len(sites), count=uncertain.patches)
        )
        points = Points(
            np.array([site.x for site in sites]), np.array([site.y for site in sites]), review.crs
        )
        outputs.layer("OUTPUT", lambda: LayerData(review.fields(), points, by_rank(review.legend)))
        outputs.report(review, review_html, review_json)
        return {
            "SITE_COUNT": len(sites),
            "PATCH_COUNT": uncertain.patches,
            "UNCERTAIN_AREA_HA": uncertain.area_ha,
        }
