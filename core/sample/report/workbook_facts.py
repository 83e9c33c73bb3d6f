"""What the first sheet of a workbook says of the sample."""

from __future__ import annotations

from collections.abc import Iterable

from ...messages import tr
from ...report.estimate_cells import interval_name
from ...report.workbook import Fact
from ...survey.estimate import Confidence, Estimate
from ..summary import DesignSummary


def sample_facts(design: DesignSummary, confidence: Confidence, figures: Iterable[Estimate]) -> list[Fact]:
    return [
        (tr("Design"), design.source),
        (tr("Units used"), str(design.units)),
        (tr("Limits"), interval_name(confidence, figures)),
    ]
