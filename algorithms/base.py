"""What all algorithms share: naming, help, errors, and outputs that appear whole or not at all.

Algorithms import `core`'s workflows inside `run`, so that starting QGIS does not load NumPy and GDAL for us.
"""

from __future__ import annotations

import html
import shlex
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar, cast

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputNumber,
    QgsProcessingParameterDefinition,
)
from qgis.PyQt.QtGui import QIcon

from ..core.errors import MapAssayError
from ..core.messages import Message, tr
from ..core.privacy import without_addresses
from .bridge.about import ICON, MANUAL_SCHEME
from .bridge.commands import run_command
from .bridge.language import say, say_of
from .bridge.new_files import unused_path
from .bridge.parameters import shared
from .bridge.parameters.declare import FOR_LABELLING
from .bridge.parameters.topics import grouped
from .bridge.reading.sources import is_plain_file

if TYPE_CHECKING:
    from .bridge.reading.inputs import Inputs
    from .bridge.reading.loaded_layers import Reader
    from .bridge.writing.outputs import Outputs

# In the order of work.
_GROUPS = {
    "design": tr("Sample design"),
    "reference": tr("Reference collection"),
    "accuracy": tr("Accuracy and area"),
    "noisy_labels": tr("Noisy labels"),
    "probability": tr("Probability layers"),
}
_MANUAL_PAGES = {
    "designsample": "design.md",
    "buildstrata": "strata.md",
    "plansample": "planning.md",
    "referenceform": "labelling.md",
    "mergelabels": "merging.md",
    "estimatechange": "change.md",
    "estimatequantity": "quantities.md",
    "comparemaps": "comparing.md",
    "arla": "arla.md",
    "arlatiles": "segmentation.md",
    "maxprobability": "probability.md",
    "reviewsites": "review-sites.md",
    "calibration": "calibration.md",
}


class Algorithm(QgsProcessingAlgorithm):
    ID: ClassVar[str]
    TITLE: ClassVar[Message]
    HELP: ClassVar[tuple[Message, ...]]  # paragraphs; the first is the summary
    EXAMPLE: ClassVar[str]  # parameters as `qgis_process` takes them
    NUMBERS: ClassVar[dict[str, Message]] = {}
    HIDES_ADDRESSES: ClassVar[bool] = False  # in errors, which quote the user's cells and paths
    # Handed from each stage of a run to the next.
    _job: tuple[Inputs, Outputs] | Message | None = None
    _finish: Callable[[QgsProcessingContext], None] | None = None

    def declare(self) -> list[QgsProcessingParameterDefinition]:
        raise NotImplementedError

    def run_job(self, inputs: Inputs, outputs: Outputs) -> dict[str, Any]:
        """Returns the values of `NUMBERS`."""
        raise NotImplementedError

    def layer_readers(self) -> tuple[Reader, ...]:
        """What else the job will `ask` of its vector layers."""
        return ()

    def name(self) -> str:
        return self.ID

    def displayName(self) -> str:
        return say(self.TITLE)

    def groupId(self) -> str:
        """The algorithm's folder is its group in the toolbox."""
        return type(self).__module__.split(".")[-2]

    def group(self) -> str:
        """Numbered, since the toolbox sorts groups by name."""
        return f"{list(_GROUPS).index(self.groupId()) + 1}. {say(_GROUPS[self.groupId()])}"

    def helpUrl(self) -> str:
        return f"{MANUAL_SCHEME}:{_MANUAL_PAGES.get(self.ID, f'algorithms.md#{self.ID}')}"

    def icon(self) -> QIcon:
        return QIcon(ICON)

    def svgIconPath(self) -> str:
        return ICON

    def shortDescription(self) -> str:
        return say(self.HELP[0])

    def shortHelpString(self) -> str:
        command = run_command(f"mapassay:{self.ID}", shlex.split(self.EXAMPLE))
        example = tr("Example: {command}", command=command)
        return "\n".join(html.escape(say(text), quote=False) for text in (*self.HELP, example))

    def createInstance(self) -> Algorithm:
        return type(self)()

    def createCustomParametersWidget(self, parent: Any = None) -> Any:
        from .bridge.dialogs import dialog_with_phrases

        return dialog_with_phrases(self, parent)

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        for parameter in grouped(self.declare(), self.groupId()):
            if parameter.name() == "OUTPUT_HTML":
                # The Results Viewer lists reports by this label alone.
                label = tr("{subject}: {title}", subject=parameter.description(), title=self.TITLE)
                parameter.setDescription(say(label))
            if parameter.name() == "OUTPUT" and parameter.metadata().get(FOR_LABELLING):
                # A dialog's own default is a temporary file, whose labels would be lost.
                parameter.setGuiDefaultValueOverride(str(unused_path("form.gpkg")))
            self.addParameter(parameter)
        if self.parameterDefinition("OUTPUT_HTML"):
            self.addParameter(shared.figures())
        for name, label in self.NUMBERS.items():
            self.addOutput(QgsProcessingOutputNumber(name, say(label)))

    def checkParameterValues(
        self, parameters: dict[str, Any], context: QgsProcessingContext
    ) -> tuple[bool, str]:
        """Files are judged by our own readers, which accept more tables than QGIS and say what is wrong."""
        parameters = self._as_meant(parameters)
        for definition in self.parameterDefinitions():
            value = parameters.get(definition.name())
            if not _is_acceptable(definition, value, context):
                return super().checkParameterValues(parameters, context)
        return True, ""

    def prepareAlgorithm(
        self,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback | None,
    ) -> bool:
        """On the main thread: all that is needed of the project and its layers."""
        from .bridge.reading.forms import read_form_style
        from .bridge.reading.inputs import Inputs
        from .bridge.reading.loaded_layers import take_loaded_layers
        from .bridge.writing.outputs import Outputs

        inputs = Inputs(self, self._as_meant(parameters), context, feedback or QgsProcessingFeedback())
        try:
            take_loaded_layers(inputs, (read_form_style, *self.layer_readers()))
            self._job = inputs, Outputs(inputs)
        except MapAssayError as error:
            # Raised here, it would reach a script only as "There were errors executing the algorithm".
            self._job = error.message
        return True

    def processAlgorithm(
        self,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback | None,
    ) -> dict[str, Any]:
        """Perhaps in the background: all that can fail, since QGIS takes a later failure for a success."""
        import numpy as np

        if self._job is None:
            self.prepareAlgorithm(parameters, context, feedback)
        job, self._job = self._job, None
        try:
            if isinstance(job, tuple):
                inputs, outputs = job
                inputs.context = context  # a task has one of its own
                # NumPy's defaults, whatever another plugin has set.
                with np.errstate(all="warn", under="ignore"), outputs:
                    numbers = self.run_job(inputs, outputs)
                    results, self._finish = outputs.commit()
                return {**results, **numbers}
        except MapAssayError as error:
            job = error.message
        finally:
            _forget_crs_of_worker()
        # Raised outside the handler, so that QGIS shows no chain of tracebacks.
        message = say_of(self, cast("Message", job))
        raise QgsProcessingException(without_addresses(message) if self.HIDES_ADDRESSES else message)

    def postProcessAlgorithm(
        self, context: QgsProcessingContext, feedback: QgsProcessingFeedback | None
    ) -> dict[str, Any]:
        """On the main thread: styles and loading. With no results here, QGIS keeps those of the job."""
        finish, self._finish = self._finish, None
        if finish is not None:
            finish(context)
        return {}

    def _as_meant(self, parameters: dict[str, Any]) -> dict[str, Any]:
        """QGIS takes neither files with commas between them, nor a number for a word such as "100"."""
        meant = dict(parameters)
        for definition in self.parameterDefinitions():
            value = parameters.get(definition.name())
            if definition.type() == "enum" and str(value) in definition.options():
                meant[definition.name()] = str(value)
            elif definition.type() == "multilayer" and isinstance(value, str) and not is_plain_file(value):
                files = [part.strip() for part in value.split(",")]
                meant[definition.name()] = files if all(map(is_plain_file, files)) else value
        return meant


def _forget_crs_of_worker() -> None:
    """When a thread ends, QGIS empties each cached CRS that was built in it, and so the CRS of any layer
    that got it from the cache. Reading or writing a layer builds one, so none of ours may stay there.
    """
    if threading.current_thread() is not threading.main_thread():
        QgsCoordinateReferenceSystem.invalidateCache()


def _is_acceptable(
    definition: QgsProcessingParameterDefinition, value: Any, context: QgsProcessingContext
) -> bool:
    from ..core.geodata.remote import is_remote

    if definition.type() == "multilayer" and isinstance(value, list) and any(map(is_plain_file, value)):
        return True
    # QGIS 3.22 cannot load a part of a file, such as NETCDF:"cover.nc":class, from its address.
    if definition.type() == "raster" and isinstance(value, str) and value.startswith(("NETCDF:", "GPKG:")):
        return True
    ours = definition.type() in ("source", "raster", "multilayer") and is_plain_file(value)
    ours = ours or (definition.type() == "raster" and is_remote(value))
    return ours or bool(definition.checkValueIsAcceptable(value, context))
