"""Copies the ready-made models into the user's own folder of models."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsApplication

from ..core.errors import OutputError
from ..core.messages import Message, tr
from .bridge.about import ROOT

MODELS = ROOT / "resources" / "models"


def add_models() -> Message:
    """A file that is already there may hold the user's work, so it is never replaced."""
    from processing.modeler.ModelerUtils import ModelerUtils

    folder, kept = Path(ModelerUtils.defaultModelsFolder()), []
    try:
        for model in sorted(MODELS.glob("*.model3")):
            copy = folder / model.name
            if not copy.exists():
                copy.write_bytes(model.read_bytes())
            elif copy.read_bytes() != model.read_bytes():
                kept.append(copy.name)
    except OSError as error:
        raise OutputError(
            "cannot_copy_models",
            "The models cannot be copied to '{folder}'. Check that you may write there. ({cause})",
            folder=str(folder),
            cause=error.strerror,
        ) from error
    if provider := QgsApplication.processingRegistry().providerById("model"):
        provider.refreshAlgorithms()
    if kept:
        return tr(
            "Your own versions of these models were kept: {names}. To get ours, delete yours from the "
            "toolbox and add the models again.",
            names=kept,
        )
    return tr("The models are in the Processing toolbox, under Models and then MapAssay.")
