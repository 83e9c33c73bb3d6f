"""The toolbox group for accuracy and area."""
