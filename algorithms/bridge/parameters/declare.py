"""One short way to declare each kind of parameter. Every one has a label and help."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from qgis.core import (
    QgsProcessingParameterBand,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterCrs,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterFolderDestination,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterNumber,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameterRasterLayer,
    QgsProcessingParameterString,
)
from qgis.core import QgsProcessingParameterDefinition as Parameter

from ....core.messages import Message
from .. import compat
from ..language import say

FOR_LABELLING = "mapassay_form"  # in the metadata of an output that people will put labels in


def described(kind: type, name: str, label: Message, hint: Message, **options: Any) -> Parameter:
    parameter = kind(name, say(label), **options)
    parameter.setHelp(say(hint))
    return parameter


def advanced(*parameters: Parameter) -> list[Parameter]:
    for parameter in parameters:
        parameter.setFlags(parameter.flags() | compat.ADVANCED)
    return list(parameters)


def raster(name: str, label: Message, hint: Message, optional: bool = True) -> Parameter:
    return described(QgsProcessingParameterRasterLayer, name, label, hint, optional=optional)


def band(name: str, label: Message, hint: Message, of: str, **options: Any) -> Parameter:
    options |= {"parentLayerParameterName": of, "optional": True}
    return described(QgsProcessingParameterBand, name, label, hint, **options)


def source(
    name: str, label: Message, hint: Message, kind: Any = compat.ANY_TABLE, optional: bool = True
) -> Parameter:
    return described(QgsProcessingParameterFeatureSource, name, label, hint, types=[kind], optional=optional)


def layers(
    name: str, label: Message, hint: Message, kind: Any = compat.ANY_TABLE, optional: bool = True
) -> Parameter:
    return described(
        QgsProcessingParameterMultipleLayers, name, label, hint, layerType=kind, optional=optional
    )


def field(name: str, label: Message, hint: Message, of: str, default: str | None = None) -> Parameter:
    options = {"parentLayerParameterName": of, "defaultValue": default, "optional": True}
    return described(QgsProcessingParameterField, name, label, hint, **options)


def fields(name: str, label: Message, hint: Message, of: str) -> Parameter:
    parameter = field(name, label, hint, of)
    parameter.setAllowMultiple(True)
    return parameter


def text(name: str, label: Message, hint: Message, default: str | None = None) -> Parameter:
    return described(QgsProcessingParameterString, name, label, hint, defaultValue=default, optional=True)


def choice(name: str, label: Message, hint: Message, words: Sequence[str], default: bool = True) -> Parameter:
    """The first word is the default, if there is one."""
    options = {"defaultValue": words[0] if default else None, "optional": not default}
    return described(
        QgsProcessingParameterEnum, name, label, hint, options=list(words), usesStaticStrings=True, **options
    )


def switch(name: str, label: Message, hint: Message, default: bool = False) -> Parameter:
    return described(QgsProcessingParameterBoolean, name, label, hint, defaultValue=default)


def integer(
    name: str,
    label: Message,
    hint: Message,
    default: int | None = None,
    least: int = 0,
    most: int = 2**31 - 1,
) -> Parameter:
    options = {"defaultValue": default, "optional": default is None, "minValue": least, "maxValue": most}
    return described(QgsProcessingParameterNumber, name, label, hint, type=compat.INTEGER, **options)


def number(
    name: str, label: Message, hint: Message, default: float | None = None, least: float = 0
) -> Parameter:
    options = {"defaultValue": default, "optional": default is None, "minValue": least}
    return described(QgsProcessingParameterNumber, name, label, hint, type=compat.DOUBLE, **options)


def crs(name: str, label: Message, hint: Message) -> Parameter:
    return described(QgsProcessingParameterCrs, name, label, hint, optional=True)


def sink(
    name: str,
    label: Message,
    hint: Message,
    kind: Any = compat.ANY_TABLE,
    optional: bool = True,
    on: bool = True,
) -> Parameter:
    """`on` says whether the toolbox makes it by default."""
    options = {"type": kind, "optional": optional, "createByDefault": on}
    return described(QgsProcessingParameterFeatureSink, name, label, hint, **options)


def form_output(name: str, label: Message, hint: Message) -> Parameter:
    """Always a GeoPackage file: no other format keeps a form, and a layer in memory would lose labels."""
    parameter = sink(name, label, hint, compat.POINTS, optional=False)
    parameter.setMetadata({FOR_LABELLING: True})
    return parameter


def folder_output(name: str, label: Message, hint: Message) -> Parameter:
    options = {"optional": True, "createByDefault": False}
    return described(QgsProcessingParameterFolderDestination, name, label, hint, **options)


def raster_output(
    name: str, label: Message, hint: Message, optional: bool = True, on: bool = True
) -> Parameter:
    options = {"optional": optional, "createByDefault": on}
    return described(QgsProcessingParameterRasterDestination, name, label, hint, **options)


def file_output(name: str, label: Message, hint: Message, file_filter: str, on: bool = False) -> Parameter:
    options = {"fileFilter": file_filter, "optional": True, "createByDefault": on}
    return described(QgsProcessingParameterFileDestination, name, label, hint, **options)
