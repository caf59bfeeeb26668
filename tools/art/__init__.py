"""Renders every picture in assets/images."""
