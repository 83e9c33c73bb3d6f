"""How many units lie near the data that the map was trained on."""

from __future__ import annotations

from ....messages import Message, tr
from ..result import Estimation


def training_sentence(estimation: Estimation) -> Message | None:
    near, distance = estimation.units_near_training, estimation.training_distance
    if near is None:
        return None
    if not near:
        return tr(
            "No unit used lies in training data or within {distance:,g}\u00a0m of it.", distance=distance
        )
    return tr(
        "Units in training data or within {distance:,g}\u00a0m of it ({count:,}) were kept in the estimates.",
        distance=distance,
        count=near,
    )
