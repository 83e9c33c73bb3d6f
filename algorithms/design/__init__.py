"""The toolbox group for sample design."""
