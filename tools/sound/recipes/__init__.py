"""One function a sound. Each returns a dry signal; the catalogue sets its level and room."""
