"""What shows through a window in the back wall: three parallax layers for each theme."""
