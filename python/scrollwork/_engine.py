"""What the engine's other modules add to the package."""
