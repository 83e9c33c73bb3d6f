"""Whether a classifier is right as often as it says."""
