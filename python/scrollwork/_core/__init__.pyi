class Error(Exception):
    """A bad file, or a wrong use of the engine."""

class StaleError(Error):
    """Something was used after its time, such as a destroyed entity."""
