"""Makes icons of what the games' own scripts have painted."""
