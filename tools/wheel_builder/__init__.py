"""The PEP 517 backend behind `pip install`. It needs no other package, and so no index."""

from .hooks import build_sdist, build_wheel, prepare_metadata_for_build_wheel

__all__ = ["build_sdist", "build_wheel", "prepare_metadata_for_build_wheel"]
