"""A generated landscape that loses forest, as files and from a tile server on this computer."""

import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
from osgeo import gdal, osr
from qgis.PyQt.QtCore import QBuffer
from qgis.PyQt.QtGui import QImage

from mapassay.resources.demo.noise import smooth_noise

DATES = [f"{year}-{month:02}-15" for year in range(2017, 2023) for month in (2, 5, 8, 11)]
SIDE, METRES = 600, 10  # its top left corner is the origin of Web Mercator
_WORLD = 40_075_016.686
_COLOURS = np.array([(40, 78, 44), (150, 150, 90), (38, 66, 92), (176, 132, 96)])


def _write(path, bands, names=()):
    kind = gdal.GDT_Byte if bands.dtype == np.uint8 else gdal.GDT_Float32
    count, rows, columns = bands.shape
    dataset, metres = (
        gdal.GetDriverByName("GTiff").Create(str(path), columns, rows, count, kind),
        METRES * SIDE / rows,
    )
    dataset.SetGeoTransform((0, metres, 0, 0, 0, -metres))
    dataset.SetProjection(osr.GetUserInputAsWKT("EPSG:3857"))
    dataset.WriteArray(bands if count > 1 else bands[0])
    for band, name in enumerate(names, start=1):
        dataset.GetRasterBand(band).SetDescription(name)
    return str(path)


def write_scene(folder):
    """Paths by name: images of 10 m, and a map and a stack of 24 dates of 30 m."""
    random = np.random.default_rng(3)
    cover, clearing = smooth_noise(random, SIDE, 2, 6, 14), smooth_noise(random, SIDE, 3, 8)
    before = np.array([2, 1, 0])[np.digitize(cover, [-1.6, -0.3])]
    after = np.where((before == 0) & (clearing > 0.8), 3, before)
    grain = 1 + 0.07 * smooth_noise(random, SIDE, 0.6, 2)
    early, late = (
        (_COLOURS[each] * grain[..., None]).astype(np.uint8).transpose(2, 0, 1) for each in (before, after)
    )
    coarse, greenness = np.s_[1::3, 1::3], np.array([0.8, 0.45, 0.05, 0.2])
    cleared_at = 20 - 8 * clearing[coarse]
    stack = np.array(
        [greenness[np.where(date > cleared_at, after[coarse], before[coarse])] for date in range(24)]
    )
    stack += random.normal(0, 0.03, stack.shape)
    (folder / "legend.csv").write_text(
        "code,name\n1,Stable forest\n2,Stable cropland\n3,Water\n4,Forest loss\n"
    )
    return {
        "before": _write(folder / "before.tif", early),
        "after": _write(folder / "after.tif", late),
        "map": _write(folder / "map.tif", (after[coarse] + 1).astype(np.uint8)[None]),
        "stack": _write(folder / "stack.tif", stack.astype(np.float32), [f"NDVI {date}" for date in DATES]),
        "legend": str(folder / "legend.csv"),
    }


@contextmanager
def tile_server(image, wait=lambda: time.sleep(0.3)):
    """Gives the source of an XYZ layer. Each request is answered once `wait` returns."""
    pixels = gdal.Open(image).ReadAsArray().transpose(1, 2, 0)

    class Tiles(BaseHTTPRequestHandler):
        def do_GET(self):
            zoom, *tile = map(int, self.path.strip("/").split("/"))
            metres = ((np.array(tile)[:, None] + (np.arange(256) + 0.5) / 256) / 2**zoom - 0.5) * _WORLD
            columns, rows = (metres // METRES).astype(int).clip(0, SIDE - 1)
            cut, png = pixels[rows[:, None], columns].tobytes(), QBuffer()
            QImage(cut, 256, 256, QImage.Format.Format_RGB888).save(png, "PNG", 90)
            wait()
            with suppress(ConnectionError):
                self.send_response(200)
                self.send_header("Content-Type", "image/png")
                self.end_headers()
                self.wfile.write(bytes(png.data()))

        def log_message(self, *arguments):
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 64

    with Server(("127.0.0.1", 0), Tiles) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"type=xyz&zmax=19&url=http://127.0.0.1:{server.server_port}/{{z}}/{{x}}/{{y}}"
        finally:
            server.shutdown()
