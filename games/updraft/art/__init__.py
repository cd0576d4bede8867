"""Paints Updraft and lays out its levels. Run `tools/paint.py updraft`."""
