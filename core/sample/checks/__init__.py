"""The evidence for the checks in `core/checks.py`. Each function returns it, or None if all is well."""
