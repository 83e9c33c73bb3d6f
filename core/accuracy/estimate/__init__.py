"""Accuracy and area from a labelled sample."""
