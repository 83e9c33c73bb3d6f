"""The toolbox group for probability layers."""
