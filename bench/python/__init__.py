"""The scenes `sprites` and `tiles` in Python. `python3 -m bench.python` compares them."""
