"""The Processing algorithms. Each reads parameters, calls `core` and writes results."""
