"""The list of algorithms."""

from __future__ import annotations

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from .accuracy.assess_matrix import AssessMatrix
from .accuracy.compare_maps import CompareMaps
from .accuracy.estimate import Estimate
from .accuracy.estimate_change import EstimateChange
from .accuracy.estimate_quantity import EstimateQuantity
from .bridge.about import ICON, plugin_version
from .design.build_strata import BuildStrata
from .design.class_areas import ClassAreas
from .design.design_sample import DesignSample
from .design.draw_sample import DrawSample
from .design.plan_sample import PlanSample
from .noisy_labels.arla import Arla
from .noisy_labels.arla_tiles import ArlaTiles
from .probability.calibration import Calibration
from .probability.max_probability import MaxProbability
from .probability.review_sites import ReviewSites
from .reference.merge_labels import MergeLabels
from .reference.reference_form import ReferenceForm

ALGORITHMS = (
    DesignSample,
    ClassAreas,
    BuildStrata,
    PlanSample,
    DrawSample,
    ReferenceForm,
    MergeLabels,
    Estimate,
    EstimateChange,
    EstimateQuantity,
    AssessMatrix,
    CompareMaps,
    Arla,
    ArlaTiles,
    MaxProbability,
    ReviewSites,
    Calibration,
)


class MapAssayProvider(QgsProcessingProvider):
    def id(self) -> str:
        return "mapassay"

    def name(self) -> str:
        return "MapAssay"

    def icon(self) -> QIcon:
        return QIcon(ICON)

    def svgIconPath(self) -> str:
        return ICON

    def versionInfo(self) -> str:
        return plugin_version()

    def loadAlgorithms(self) -> None:
        for algorithm in ALGORITHMS:
            self.addAlgorithm(algorithm())
