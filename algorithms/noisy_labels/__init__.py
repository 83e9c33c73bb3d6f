"""The toolbox group for noisy labels."""
