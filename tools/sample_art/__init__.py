"""Paints the sample level and its hero. Run `tools/paint.py sample`."""
