"""How a form's GeoPackage holds imagery, and reading it back. docs/imagery.md describes the tables."""

from __future__ import annotations

import json
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from ....errors import InputError

LAYOUT_TABLE, CHIPS_TABLE, SERIES_TABLE = "mapassay_imagery", "mapassay_chips", "unit_series"
_STRETCH_PERCENTILES = (2, 98)


@dataclass(frozen=True)
class ChipLayout:
    """What the chips of all units share."""

    dates: list[str]  # ISO text, in order. A day may repeat, and may be only a year or a month
    bands: list[str]
    shown: list[int]  # the bands for red, green and blue, or the one for grey
    pixels: int  # a chip's side. The unit lies in row and column `pixels // 2`
    dtype: str
    scale_tags: list[list[list[float]]]  # dates x bands x (factor, offset)

    @property
    def shape(self) -> tuple[int, int, int, int]:
        return len(self.dates), len(self.bands), self.pixels, self.pixels

    def as_json(self) -> str:
        return json.dumps(asdict(self))

    def scaled(self, stored: np.ndarray, valid: np.ndarray) -> np.ndarray:
        """The last two axes are dates and bands. Values are rounded, since 30 x 0.1 is not quite 3."""
        factor, offset = np.moveaxis(np.array(self.scale_tags), -1, 0)
        return (np.where(valid, stored, np.nan) * factor + offset).round(12)


@dataclass(frozen=True)
class Chips:
    """One unit's imagery."""

    layout: ChipLayout
    values: np.ndarray  # dates x bands x rows x columns, after the scale tag; NaN where there is none
    clouds: np.ndarray  # dates x rows x columns
    outline: np.ndarray  # the unit's corners as (x, y), in pixels from a chip's top left corner

    @property
    def valid(self) -> np.ndarray:
        return np.isfinite(self.values)

    @property
    def series(self) -> np.ndarray:
        """Dates x bands, at the unit."""
        return self.values[..., self.layout.pixels // 2, self.layout.pixels // 2]

    @property
    def cloudy(self) -> np.ndarray:
        """For each date, whether the unit is under cloud."""
        return self.clouds[..., self.layout.pixels // 2, self.layout.pixels // 2]


@dataclass(frozen=True)
class StoredImagery:
    """It keeps no file open, so any thread may use it."""

    path: Path
    layout: ChipLayout

    @classmethod
    def of(cls, path: str | Path, layer: str = "") -> StoredImagery | None:
        """None for anything but a GeoPackage with imagery, or if that is another layer's than `layer`.

        With no `layer`, the file's first is meant.
        """
        path = Path(path)
        if path.suffix.lower() != ".gpkg" or not path.is_file():
            return None
        with _reading(path) as database:
            form = form_with_imagery(database)
            if not form or (layer or _first_layer(database)).casefold() != form.casefold():
                return None
            (layout,) = database.execute("SELECT layout FROM mapassay_imagery").fetchone()
            return cls(path, ChipLayout(**json.loads(layout)))

    def chips(self, unit_id: Any) -> Chips | None:
        """None for a unit that the file does not hold, or that is off the imagery."""
        with _reading(self.path) as database:
            query = "SELECT outline, chips FROM mapassay_chips WHERE unit_id = ?"
            row = database.execute(query, [str(unit_id)]).fetchone()
            if row is None:
                return None
            stored, valid, clouds = _unpacked(row[1], self.layout)
        values = self.layout.scaled(stored.transpose(2, 3, 0, 1), valid.transpose(2, 3, 0, 1))
        return Chips(self.layout, values.transpose(2, 3, 0, 1), clouds, np.array(json.loads(row[0])))


def form_with_imagery(database: sqlite3.Connection) -> str:
    """The name of the layer whose imagery a GeoPackage holds; empty if it holds none."""
    if not database.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [LAYOUT_TABLE]).fetchone():
        return ""
    return str(database.execute("SELECT max(form) FROM mapassay_imagery").fetchone()[0] or "")


def _first_layer(database: sqlite3.Connection) -> str:
    query = "SELECT table_name FROM gpkg_contents WHERE data_type = 'features' ORDER BY rowid"
    return next((str(name) for (name,) in database.execute(query)), "")


def remove_imagery(database: sqlite3.Connection, layer: str) -> None:
    """That of a layer which is being replaced. It would show other places under the same ids."""
    if form_with_imagery(database).casefold() != layer.casefold():
        return
    with database:
        for table in (LAYOUT_TABLE, CHIPS_TABLE, SERIES_TABLE):
            database.execute(f"DROP TABLE IF EXISTS {table}")
        database.execute("DELETE FROM gpkg_contents WHERE table_name = 'unit_series'")
    database.execute("VACUUM")  # or the file would keep their bytes


def rgba(chips: Chips, bands: list[int] | None = None) -> np.ndarray:
    """Dates x rows x columns x 4 bytes, transparent where there is no value. Give one band or three.

    All dates and bands share one stretch, so that colours are true and a change of colour is a change on the
    ground. It leaves clouds out.
    """
    values = np.moveaxis(chips.values[:, bands or chips.layout.shown], 1, -1)
    valid = np.isfinite(values).all(axis=-1)
    picture = np.zeros((*valid.shape, 4), np.uint8)
    if valid.any():
        clear = valid & ~chips.clouds
        low, high = np.percentile(values[clear if clear.any() else valid], _STRETCH_PERCENTILES)
        # An even chip is mid-grey, and the few pixels that differ from it are black or white.
        share = 0.5 + (values[valid] - (low + high) / 2) / np.maximum(high - low, 1e-12)
        picture[valid, :3] = (share.clip(0, 1) * 255).round()
        picture[valid, 3] = 255
    return picture


def packed(stored: np.ndarray, valid: np.ndarray, clouds: np.ndarray) -> bytes:
    """The values' first bytes come first, then their second bytes, and so on, which compresses better."""
    planes = stored.reshape(-1, 1).view(np.uint8).T
    packer = zlib.compressobj(1, strategy=zlib.Z_RLE)
    parts = planes.tobytes(), np.packbits(np.append(valid, clouds)).tobytes()
    return b"".join(map(packer.compress, parts)) + packer.flush()


def _unpacked(blob: bytes, layout: ChipLayout) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    dates, _, rows, columns = layout.shape
    count, width = int(np.prod(layout.shape)), np.dtype(layout.dtype).itemsize
    planes, bits = np.split(np.frombuffer(zlib.decompress(blob), np.uint8), [count * width])
    stored = planes.reshape(width, count).T.copy().view(layout.dtype)
    valid, clouds = np.split(np.unpackbits(bits, count=count + dates * rows * columns).view(bool), [count])
    return stored.reshape(layout.shape), valid.reshape(layout.shape), clouds.reshape(dates, rows, columns)


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        # Strictly, since SQLite would make a file that has gone anew.
        with closing(sqlite3.connect(path.resolve(strict=True))) as database:
            yield database
    except (OSError, sqlite3.Error, zlib.error, ValueError, TypeError) as error:
        raise InputError(
            "imagery_unreadable",
            "The imagery in '{name}' cannot be read. Copy the file again, or make a new form. ({cause})",
            name=path.name,
            cause=str(error),
        ) from error
