"""The Windows target: a .zip and an installer, cross-built with MinGW."""

from .target import pack, prepare

__all__ = ["pack", "prepare"]
