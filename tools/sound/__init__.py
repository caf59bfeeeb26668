"""Synthesises Kladfall's sound effects and music."""
