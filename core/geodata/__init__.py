"""Rasters, geometries and table files. The only package that imports GDAL."""
