"""How often the confidence intervals hold the truth, in simulated samples from known populations."""
