"""Which prediction goes with which label, and which event a tile belongs to."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ...errors import InputError
from ...messages import Message, first_few, tr
from ..result import Skipped
from .files import CLOUD, LABEL, PREDICTION, SECOND, TileFile, tile_files

_MISSING = {
    PREDICTION: tr("No prediction has this name."),
    SECOND: tr("The second model has no prediction of this name."),
    LABEL: tr("No label has this name."),
    CLOUD: tr("No cloud mask has this name."),
}


@dataclass(frozen=True)
class Folder:
    path: Path
    ending: str = ""
    band: int | None = None
    ignore: tuple[float, ...] = ()


class Tile(NamedTuple):
    name: str
    files: Mapping[str, TileFile]  # by role


def paired(folders: Mapping[str, Folder]) -> tuple[list[Tile], list[Skipped]]:
    listed = {role: _files(role, folders) for role in folders}
    by_name: dict[str, dict[str, list[TileFile]]] = {}
    for role, files in listed.items():
        for file in files:
            by_name.setdefault(file.name.casefold(), {each: [] for each in folders})[role].append(file)
    tiles, skipped = [], []
    for _, roles in sorted(by_name.items()):
        files = [file for found in roles.values() for file in found]
        missing = next((role for role, found in roles.items() if not found), None)
        uses = {(file.path, _kind(role)) for role, found in roles.items() for file in found}
        if missing:
            skipped += [Skipped(file.path.name, f"no_{missing}", _MISSING[missing]) for file in files]
        elif len({file.path for file in files}) != len(uses) or len(files) > len(roles):
            names = first_few(file.path.name for file in files)
            why = tr("It is not clear how these files pair: {files}.", files=names)
            skipped += [Skipped(file.path.name, "ambiguous", why) for file in files]
        else:
            tiles.append(Tile(roles[LABEL][0].name, {role: found[0] for role, found in roles.items()}))
    if not tiles and SECOND in folders:
        others, _ = paired({role: folder for role, folder in folders.items() if role != SECOND})
        raise InputError(
            "no_second_pairs",
            "No file in SECOND_PREDICTIONS pairs by name with a tile of the first model. Files: {files}. "
            "Tiles: {tiles}. If the names have an unusual ending, give it in SECOND_SUFFIX.",
            files=_examples(listed[SECOND]),
            tiles=first_few((tile.name for tile in others), 3),
        )
    if not tiles:
        raise InputError(
            "no_pairs",
            "No prediction pairs with exactly one label by name. Predictions: {predictions}. Labels: "
            "{labels}. Give what follows the shared part of the names as PREDICTION_SUFFIX and "
            "LABEL_SUFFIX. Subfolders are not searched.",
            predictions=_examples(listed[PREDICTION]),
            labels=_examples(listed[LABEL]),
        )
    return tiles, skipped


def _kind(role: str) -> str:
    """The two models' files are named alike, and may be bands of one file."""
    return PREDICTION if role == SECOND else role


def _files(role: str, folders: Mapping[str, Folder]) -> list[TileFile]:
    """In a folder that serves several roles, the names say which file has which."""
    folder = folders[role]
    files = tile_files(folder.path, folder.ending)
    sharing = {
        other: same
        for other, same in folders.items()
        if other != role and same.path.resolve() == folder.path.resolve()
    }
    if folder.ending or not sharing:
        return files
    taken = tuple(other.ending.lower() for other in sharing.values() if other.ending)
    files = [file for file in files if not file.path.stem.lower().endswith(taken)]
    named = [file for file in files if file.role == _kind(role)]
    # Beside 1_pred.tif and 1_label.tif, 1.tif is the image and no tile.
    return named or [file for file in files if file.role not in sharing]


def _examples(files: Sequence[TileFile]) -> list[str] | Message:
    return first_few((file.path.name for file in files), 3) or tr("no TIFF, PNG or other raster")


def event_names(names: Sequence[str], pattern: str) -> list[str] | None:
    """Each tile's event. By default it is the text before the first underscore, if that forms groups."""
    if not pattern:
        events = [name.split("_")[0] for name in names]
        return events if 1 < len(set(events)) < len(names) and not any(map(str.isdigit, events)) else None
    try:
        expression = re.compile(pattern)
    except re.error as error:
        raise InputError(
            "bad_event_pattern",
            "EVENT_PATTERN is not a valid regular expression. Give one such as ^([^_]+)_. ({cause})",
            cause=str(error),
        ) from error
    matches = [expression.search(name) for name in names]
    events = [(match[min(expression.groups, 1)] or "") if match else "" for match in matches]
    if unmatched := [name for name, event in zip(names, events) if not event]:
        raise InputError(
            "no_event_found",
            "EVENT_PATTERN finds no event in these tile names: {names}. Change it so that it fits all.",
            names=first_few(unmatched),
        )
    return events
