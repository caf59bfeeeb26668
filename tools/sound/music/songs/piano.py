"""A slow waltz in D for solo piano: 3/4, a step to a quaver, form A A' B A''."""

from ..score import Section, Song, Track
from ..voices.struck import piano

TUNE = Track("tune", piano, 0, pan=-0.05, wet=0.33, spread=0.2, tune=True)
ALTO = Track("alto", piano, -8, pan=-0.05, wet=0.33, spread=0.2, tune=True)
LEFT = Track("left hand", piano, -4, pan=-0.05, wet=0.33, spread=0.2, pedal=True, strum=0.025)

VOICINGS = {
    "D": "D3 A3 D4 F#4",
    "A/C#": "C#3 A3 C#4 E4",
    "Bm7": "B2 F#3 A3 D4",
    "F#m/A": "A2 F#3 A3 C#4",
    "G": "G2 D3 B3 D4",
    "D/F#": "F#2 D3 A3 D4",
    "Em7": "E2 B2 G3 D4",
    "Asus": "A2 E3 A3 D4",
    "A": "A2 E3 A3 C#4",
    "A7": "A2 E3 G3 C#4",
    "Gm/Bb": "Bb2 G3 Bb3 D4",
    "D/A": "A2 F#3 A3 D4",
    "D/D": "D2 A2 F#3 D4",  # an octave lower, for cadences
    "E7/G#": "G#2 E3 B3 D4",
}

# The first four bars of the tune, over a bass that falls by step.
CHORDS = "D | A/C# | Bm7 | F#m/A |"
OPENING = "D5 E5 A5:3> B5:1 | A5:4 E5:2 | D5 E5 F#5:3> A5:1 | F#5:4 C#5:2 |"
CLOSED_CHORDS = CHORDS + "G | Gm/Bb | D/A D/A A7 | D/D"

ROCKING = "0:2> 1 2+3?"
FLOWING = "0> 1 2 3 2? 1?"
CADENCE = f"{FLOWING} | " * 6 + "0> 1 2 3 0+2:2 | 0> 1 2 3:3?"

A = Section(
    "A",
    CHORDS + "G | D/F# | Em7 | Asus A A",
    {
        TUNE: OPENING + "B4 C#5 D5:2 B5> | A5:3 F#5:1 D5:2 | G5:3 F#5:1 E5 D5 | D5:2 C#5:4",
        LEFT: f"{ROCKING} | " * 7 + "0+1:2 0+2? 1?",
    },
    force=(0.5, 0.56, 0.48, 0.53, 0.48, 0.6, 0.54, 0.48, 0.42),
    pace=(0.96, 1.02, 1, 1.02, 0.96, 1.03, 1.02, 0.97, 0.86),
)

A_AGAIN = Section(
    "A'",
    CLOSED_CHORDS,
    {TUNE: OPENING + "B4 D5 G5:2 B5 | D6:3> Bb5:1 G5:2 | F#5:3 G5:1 E5:2 | D5:6", LEFT: CADENCE},
    force=(0.52, 0.58, 0.52, 0.56, 0.52, 0.62, 0.54, 0.46, 0.44),
    pace=(0.98, 1.04, 1.02, 1.04, 0.98, 1.02, 0.98, 0.92, 0.92),
)

# Rising runs round the circle of fifths, to the song's high point.
B = Section(
    "B",
    "Bm7 | Em7 | A7 | D/D | G | E7/G# | Asus | A7",
    {
        TUNE: """
            r F#4 B4 C#5 D5 F#5 | G5:4> F#5:1 E5    | r A4 C#5 D5 E5 G5 | F#5:4> E5:1 D5 |
            r B4 D5 G5 A5 B5    | D6:3> C#6:1 B5:2  | A5:3 E5:1 D5:2    | C#5:2 E5 A4""",
        ALTO: "r:6 | B4:6 | r:6 | A4:4 F#4:2 | r:6 | E5:4 B4:2 | D5:4 A4:2 | G4:4 E4:2",
        LEFT: f"0+1+3:4 2:2? | {FLOWING}",
    },
    force=(0.48, 0.6, 0.52, 0.62, 0.56, 0.74, 0.64, 0.52, 0.42),
    pace=(1, 1.06, 1.04, 1.08, 1.08, 1.04, 0.98, 0.92, 0.8),
)

A_LAST = Section(
    "A''",
    CLOSED_CHORDS,
    {
        TUNE: """
            D5 E5 A5:3> B5:1 | A5:3 G5:1 F#5 E5  | D5 E5 F#5:2> B5:1 A5 | F#5:3 E5:1 C#5:2 |
            B4 D5 G5 A5 B5:2 | Bb5:3> A5:1 G5:2  | F#5:3 D5:1 E5:2      | D5:6""",
        ALTO: """
            F#4:2 D5:4 | E5:3 C#5   | r:2 D5:4   | A4:6 |
            r:2 B4 D5  | D5:6       | A4:4 G4:2  | F#4:4 A4:2""",
        LEFT: CADENCE,
    },
    force=(0.52, 0.58, 0.52, 0.56, 0.52, 0.56, 0.48, 0.44, 0.46),
    pace=(0.95, 1.02, 1, 1.02, 0.97, 0.98, 0.92, 0.86, 0.9),
)

SONG = Song(
    "piano",
    tempo=69,
    beat=2,
    bar=6,
    voicings=VOICINGS,
    sections=(A, A_AGAIN, B, A_LAST),
    level=-26,
    hall=2.4,
)
