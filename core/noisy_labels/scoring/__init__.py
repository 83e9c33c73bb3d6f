"""ARLA's counts and scores, on arrays."""
