"""ARLA for one scene."""
