"""A classifier's probabilities: layers of confidence, sites to review, and calibration."""
