"""Opaque pictures that the game stretches over bonded blocks."""
