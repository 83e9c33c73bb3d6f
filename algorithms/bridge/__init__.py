"""QGIS values to `core` values and back."""
