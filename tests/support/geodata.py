"""Small rasters and layers for tests, written with GDAL alone."""

import numpy as np
from osgeo import gdal, gdal_array, ogr, osr

UTM_30M = (500_000, 30, 0, 4_000_000, 0, -30)


def reference_system(crs):
    system = osr.SpatialReference()
    system.SetFromUserInput(crs)
    system.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return system


def write_raster(path, values, transform=UTM_30M, crs="EPSG:32618", nodata=None, options=(), mask=None):
    """`values` is rows by columns, or bands by rows by columns."""
    bands = np.asarray(values).reshape(-1, *np.shape(values)[-2:])
    bands = bands.astype(np.int32) if bands.dtype == np.int64 else bands
    kind = gdal_array.NumericTypeCodeToGDALTypeCode(bands.dtype)
    count, height, width = bands.shape
    dataset = gdal.GetDriverByName("GTiff").Create(str(path), width, height, count, kind, list(options))
    if transform:
        dataset.SetGeoTransform(transform)
    if crs:
        dataset.SetSpatialRef(reference_system(crs))
    for number, band in enumerate(bands, start=1):
        dataset.GetRasterBand(number).WriteArray(band)
        if nodata is not None:
            dataset.GetRasterBand(number).SetNoDataValue(nodata)
    if mask is not None:
        dataset.CreateMaskBand(gdal.GMF_PER_DATASET)
        dataset.GetRasterBand(1).GetMaskBand().WriteArray(mask.astype(np.uint8) * 255)
    dataset.FlushCache()
    return path


def read_raster(path):
    return gdal.Open(str(path)).ReadAsArray()


def tiled(size):
    return ["TILED=YES", f"BLOCKXSIZE={size}", f"BLOCKYSIZE={size}", "COMPRESS=DEFLATE"]


def write_layer(path, geometries, crs="EPSG:32618", layer_name=None, **columns):
    """A GeoPackage layer from WKT geometries and columns of numbers or text."""
    source = (
        ogr.Open(str(path), 1) if path.exists() else ogr.GetDriverByName("GPKG").CreateDataSource(str(path))
    )
    first = ogr.CreateGeometryFromWkt(next(wkt for wkt in geometries if wkt))
    layer = source.CreateLayer(layer_name or path.stem, reference_system(crs), first.GetGeometryType())
    columns = {name: np.asarray(values).tolist() for name, values in columns.items()}
    for name, values in columns.items():
        kind = type(next(value for value in values if value is not None))
        layer.CreateField(
            ogr.FieldDefn(name, {int: ogr.OFTInteger64, float: ogr.OFTReal, str: ogr.OFTString}[kind])
        )
    layer.StartTransaction()
    for row, wkt in enumerate(geometries):
        feature = ogr.Feature(layer.GetLayerDefn())
        if wkt:
            feature.SetGeometry(ogr.CreateGeometryFromWkt(wkt))
        for name, values in columns.items():
            feature[name] = values[row]
        layer.CreateFeature(feature)
    layer.CommitTransaction()
    return path


def read_layer(path, layer_name=None):
    """Rows as dictionaries; points also get `x` and `y`."""
    source = ogr.Open(str(path))
    rows = []
    for feature in source.GetLayer(layer_name or 0):
        geometry = feature.GetGeometryRef()
        is_point = geometry is not None and geometry.GetGeometryName() == "POINT"
        rows.append({**feature.items(), **({"x": geometry.GetX(), "y": geometry.GetY()} if is_point else {})})
    return rows


def cell_of(x, y, transform=UTM_30M):
    """Row and column on a north-up grid."""
    row, column = (np.asarray(y) - transform[3]) / transform[5], (np.asarray(x) - transform[0]) / transform[1]
    return row.astype(int), column.astype(int)


def point_at(row, column, transform=UTM_30M):
    return (
        f"POINT ({transform[0] + (column + 0.5) * transform[1]} {transform[3] + (row + 0.5) * transform[5]})"
    )


def box(top, left, bottom, right, transform=UTM_30M):
    """A polygon round the rows top to bottom - 1 and the columns left to right - 1."""
    corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
    ring = ",".join(
        f"{transform[0] + x * transform[1]} {transform[3] + y * transform[5]}" for x, y in corners
    )
    return f"POLYGON (({ring}))"


def label_from(path, truth, transform=UTM_30M):
    """Fill in a drawn sample's labels from an array of true classes."""
    source = ogr.Open(str(path), 1)
    layer = source.GetLayer(0)
    features = list(layer)
    layer.StartTransaction()
    for feature in features:
        point = feature.GetGeometryRef()
        feature["reference"] = str(truth[cell_of(point.GetX(), point.GetY(), transform)])
        layer.SetFeature(feature)
    layer.CommitTransaction()
    return path


def run_sql(path, statement):
    source = ogr.Open(str(path), 1)
    source.ExecuteSQL(statement)


def landscape(shape=(120, 150), shares=(0.6, 0.3, 0.1), error=0.15, seed=0):
    """A map with the classes 1, 2, ... and the truth, which differs from it at random."""
    random = np.random.default_rng(seed)
    mapped = random.choice(len(shares), shape, p=shares).astype(np.uint8) + 1
    other = random.integers(1, len(shares) + 1, shape).astype(np.uint8)
    return mapped, np.where(random.random(shape) < error, other, mapped)


def row_hectares(transform, height):
    """The area of a cell in each row of a WGS 84 grid, by numerical integration."""
    major, square = 6378137.0, 0.00669437999014
    steps = (np.arange(height * 200) + 0.5) / 200
    latitude = np.radians(transform[3] + transform[5] * steps)
    density = major**2 * (1 - square) * np.cos(latitude) / (1 - square * np.sin(latitude) ** 2) ** 2
    return (
        density.reshape(height, 200).mean(axis=1)
        * abs(np.radians(transform[1]) * np.radians(transform[5]))
        / 1e4
    )
