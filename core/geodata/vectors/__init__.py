"""Vector geometries, and the pixels and ground that they cover."""
