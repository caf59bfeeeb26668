"""One module for each block material: a seamless fill and the faces of square blocks."""
