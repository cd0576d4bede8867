"""What the games' art scripts share. docs/art.md describes it."""
