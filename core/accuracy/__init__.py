"""Accuracy and area, from a sample, from a ready error matrix or from a full reference."""
