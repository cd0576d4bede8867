"""Frontier's pictures: the painted land, and the sprites that stand on it."""
