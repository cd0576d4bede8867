"""Builds the engine's libraries as static archives, from Debian's sources, and caches them."""
