"""MapAssay: how right a map is, and how much of each class there really is."""


def classFactory(iface: object) -> object:
    """Entry point for QGIS. The import is late so that `core` can be used without QGIS."""
    from .plugin import MapAssayPlugin

    return MapAssayPlugin(iface)
