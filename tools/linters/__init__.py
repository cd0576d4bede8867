"""The parts of tools/lint.py. Files are named by their paths from the root of the checkout."""
