"""A matrix of shares or areas, of which nothing is known but its cells."""

from __future__ import annotations

from dataclasses import dataclass

from ...messages import Message
from ...survey.estimate import Confidence
from ..result import MapAccuracy


@dataclass(frozen=True)
class BareMatrix(MapAccuracy):
    """It has no units, and so no sampling errors. A matrix of counts is a sample, and gives an estimation."""

    source: Message  # how it was read
    confidence: Confidence  # as asked for
