"""The pictures, level and sounds of the tutorial's game."""
