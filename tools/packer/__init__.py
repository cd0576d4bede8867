"""What is behind `scrollwork pack` and `scrollwork new`. It needs the standard library alone."""
