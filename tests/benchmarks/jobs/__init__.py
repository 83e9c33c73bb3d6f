"""One module a job; each is found by its name."""
