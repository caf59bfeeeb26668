"""One module for each loose object that is drawn in four stages of damage."""
