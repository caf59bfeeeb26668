"""The instruments. Each is a `score.Voice`: it plays one note, as hard as it is told to."""
