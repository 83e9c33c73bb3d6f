"""Parameters and layers, read as `core` values."""
