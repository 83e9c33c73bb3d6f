"""Places where the classifier was unsure."""
