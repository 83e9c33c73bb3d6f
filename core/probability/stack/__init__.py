"""Class probabilities as classifiers export them."""
