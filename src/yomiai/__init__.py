"""Yomiai: games in which everyone chooses in secret at once."""

__version__ = "0.3.0"
