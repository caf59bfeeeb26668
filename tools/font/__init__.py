"""Builds the game's typeface from the drawings in glyphs/."""
