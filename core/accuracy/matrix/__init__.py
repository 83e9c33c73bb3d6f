"""Accuracy from an error matrix that is already made."""
