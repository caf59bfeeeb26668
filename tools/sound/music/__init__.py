"""Turns written scores into seamless stereo loops."""
