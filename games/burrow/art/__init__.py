"""Paints Burrow: `tools/paint.py burrow`."""
