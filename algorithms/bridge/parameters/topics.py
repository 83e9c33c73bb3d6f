"""QGIS has one box for all advanced parameters, so their order and their labels have to group them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from fnmatch import fnmatchcase

from ....core.messages import tr
from .. import compat
from ..language import say
from .declare import Parameter

# In the order of the dialog. A pattern is a parameter's name, after its toolbox group if that matters.
_TOPICS = (
    (tr("Report"), "TITLE KEY_CLASSES AREA_UNIT SHOW_* BINS LOW HIGH"),
    (tr("Form"), "ANSWER QUESTIONS EVENT_YEARS OVERLAP DEAL"),
    (tr("Imagery"), "CLOUDS CHIP_PIXELS"),
    (tr("Scoring"), "SENSITIVITY SUBPATCHES PATCH_PIXELS BLOCK_PIXELS SOFT_SIGMA noisy_labels/BUFFER_PIXELS"),
    (tr("Classes"), "LEGEND CLASSES IGNORE NEGATIVE THRESHOLD_DIRECTION PRIORITY"),
    (tr("Maps"), "MAP MAPS MAP_FIELD LAYERS SECOND_MAP SECOND_MAP_FIELD SECOND_PREDICTIONS"),
    (tr("Labels"), "*REFERENCE_FIELD REFERENCE_CODES *_IGNORE LABEL_FIELD LABEL_NEGATIVE ID_FIELD TOLERANCE"),
    (tr("Labels"), "CLOUD_MASK* CLOUD_VALUES FRACTION_FIELDS TARGET_CLASS"),
    (tr("Extent"), "MASK TRAINING* MIN_AREA_HA"),
    (tr("Extent"), "DOMAIN_FIELD REGIONS REGION_FIELD"),
    (tr("Strata"), "STRATA *_STRATA STRATUM_FIELD STRATA_TABLE QUANTITY PROBABILITY BREAKS"),
    (tr("Strata"), "design/BUFFER_* EDGE_* STRATA_*_FIELD STRATA_SIZE_UNIT STRATA_PIXEL_SIZE"),
    (tr("Sampling"), "DESIGN CLUSTER_FIELD WEIGHT_FIELD UNIT_AREA_* DRAWN_BY_AREA"),
    (tr("Sampling"), "ALLOCATION EXPECTED_ACCURACY TARGET_SE MIN_PER_STRATUM EXTEND"),
    (tr("Statistics"), "CONFIDENCE INTERVAL FPC SLOPES BOOTSTRAP* SEED ACCEPT"),
    (tr("Files"), "*BAND BANDS *SCALE ?_FIELD SAMPLE_CRS *_SUFFIX EVENT_PATTERN ENCODING"),
)


def grouped(parameters: Sequence[Parameter], group: str) -> list[Parameter]:
    """The advanced inputs come last, by topic, and have their topic before their label."""
    advanced = [each for each in parameters if each.flags() & compat.ADVANCED and not each.isDestination()]
    places = {}
    for place, (topic, patterns) in enumerate(_TOPICS, start=1):
        for parameter in (each for each in advanced if _matches(each.name(), group, patterns)):
            label = parameter.description()
            has_own_topic = re.search("[:：]", label) is not None
            places[parameter.name()] = place, has_own_topic
            if not has_own_topic:
                # An abbreviation keeps its capitals.
                label = label[0].lower() + label[1:] if label[1:2].islower() else label
                parameter.setDescription(say(tr("{topic}: {label}", topic=topic, label=label)))
    return sorted(parameters, key=lambda each: (each.isDestination(), places.get(each.name(), (0, False))))


def _matches(name: str, group: str, patterns: str) -> bool:
    return any(fnmatchcase(name, pattern.removeprefix(f"{group}/")) for pattern in patterns.split())
