"""Paints the games that `scrollwork new` starts from."""
