"""Synthesises Kladfall's sound effects."""
