"""Paints the sample level and its hero. Run `python3 -m tools.sample_art`."""
