"""Declaring parameters. These load when QGIS starts, so they import neither NumPy nor GDAL."""
