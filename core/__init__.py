"""Sampling, estimation and reporting, free of QGIS and Qt."""
