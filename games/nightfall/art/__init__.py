"""The scripts that paint Nightfall, lay out its levels and play its score."""
