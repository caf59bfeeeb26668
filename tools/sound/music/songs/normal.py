"""A light-footed jig in D with a flat seventh: 12/8, a step to a quaver, form A A' B C A''."""

from ..notation import grid
from ..score import Section, Song, Track
from ..voices import drums, struck, sustained

FLUTE = Track("flute", sustained.FLUTE, 0, pan=0.1, wet=0.4, tune=True)
CLARINET = Track("clarinet", sustained.CLARINET, 0, pan=-0.1, wet=0.35, tune=True)
SECOND = Track("second clarinet", sustained.CLARINET, -7, pan=-0.35, wet=0.35, tune=True)
MARIMBA = Track("marimba", struck.marimba, 1.5, pan=0.15, wet=0.4, spread=0.1, tune=True)
LUTE = Track("lute", struck.lute, -3, pan=-0.4, spread=0.15, pedal=True)
STRUMS = Track("second lute", struck.lute, -4.5, pan=0.55, strum=0.009)
STRINGS = Track("strings", sustained.SOFT_STRINGS, -10, pan=0.25, wet=0.6, spread=-0.5)
BASS = Track("bass", struck.double_bass, -2.5, wet=0.08)
DRUM = Track("frame drum", drums.frame_drum, -9, pan=-0.15, wet=0.2)
SHAKER = Track("shaker", drums.shaker, -19, pan=0.5, wet=0.2)
BLOCK = Track("wood block", drums.wood_block, -19, pan=-0.6, wet=0.6)

VOICINGS = {
    "D": "D2 D3 A3 D4 F#4",
    "C": "C2 E3 G3 C4 E4",
    "G": "G2 D3 G3 B3 D4",
    "Bm": "B2 D3 F#3 B3 D4",
    "Em": "E2 E3 G3 B3 E4",
    "A": "A2 E3 A3 C#4 E4",
    "Asus": "A2 E3 A3 D4 E4",
    "F#": "F#2 C#3 F#3 A#3 C#4",
    "F#sus": "F#2 C#3 F#3 B3 C#4",
    "Bb": "Bb2 F3 Bb3 D4 F4",
    "F": "F2 F3 A3 C4 F4",
}

# The first six bars of the tune. They go on to an open or a closed ending.
CHORDS = "D | C G | D Bm | Em A | D | C G |"
TUNE = """
    D5:2 E5:1 A5:3 B5:2 A5:1 F#5:3      | G5:2 E5:1. C5:2 E5:1. D5:5 r:1       |
    D5:2 E5:1 A5:3 B5:2 A5:1 F#5:2 D5:1 | G5:2 F#5:1 E5:2 D5:1 E5:4 r:1 A4     |
    D5:2 E5:1 A5:3 B5:2 A5:1 F#5:2 A5:1 | C6:3 B5:1 A5 G5 B5:3 G5:2 D5:1.      |"""
WALK = """
    D2:3 F#2:2 A2:1 D3:3 A2:2 B2:1      | C3:3 E2 G2 F#2:2 E2:1                |
    D2:3 F#2 B2 D3                      | E2:3 G2 A2 C#3                       |
    D3:3 F#2:2 A2:1 D2:3 D3             | C3:3 E2 G2 B2                        |"""

CLOSED_CHORDS = CHORDS + "Em A | D"
CLOSED_TUNE = TUNE + "E5:1 F#5 G5 B5:2 G5:1 A5:2 E5:1 C#5:2 E5:1 | D5:7 r:5"
CLOSED_WALK = WALK + "G2:3 E2 C#2 A2 | D2:3 A2 D3 A2"
COUNTERTUNE = """
    F#4:6 A4:3 F#4 | E4:3 G4 B4:4 A4:1 G4 | F#4:6 D4:3 F#4 | B4:6 C#5:1 B4 A4 G4:3 |
    F#4:6 A4       | E4:3 G4 D4 G4        | B4:3 G4 E4 G4  | F#4:3 G4:1 F#4 E4 F#4:4 r:2"""

SKIPPING = "1:2 2:1 4:2 3:1 1:2 2:1 4:2 3:1"
RIPPLING = "1 2 3 4 3 2 1 2 3 4 3 2"
OFFBEATS = "r:3 2+3+4:2. 2+3+4:1.? r:3 2+3+4."
HELD = "2+3+4:6 2+3+4"
JIG = {DRUM: grid("X....ox..o.o | X....ox.ox.o"), SHAKER: grid("x.oX.ox.oXoo")}

A = Section(
    "A",
    CHORDS + "Em G | Asus A",
    {
        FLUTE: TUNE + "E5:1 F#5 G5 B5:2 G5:1 D5:2 E5:1 G5:2 F#5:1 | E5:9 r:3",
        BASS: WALK + "E2:3 G2:2 A2:1 B2:3 G2 | A2:3 E2 A2:2 G2:1 E2:2 C#2:1",
        LUTE: SKIPPING,
        SHAKER: grid("..ox.o..ox.o"),
    },
    force=(0.68, 0.72, 0.68, 0.72, 0.68, 0.8, 0.74, 0.7, 0.64),
)

A_AGAIN = Section(
    "A'",
    CLOSED_CHORDS,
    {MARIMBA: CLOSED_TUNE, SECOND: COUNTERTUNE, BASS: CLOSED_WALK, STRUMS: OFFBEATS, **JIG},
    force=(0.74, 0.76, 0.72, 0.78, 0.74, 0.85, 0.8, 0.76, 0.68),
)

B = Section(
    "B",
    "Bm | G D | Em Bm | F#sus F# | Bm | G D | Em Bm | Em A",
    {
        CLARINET: """
            F#4:3 B4:5 C#5:1 D5:2 C#5:1             | B4:3 D5:2 B4:1 A4:5 r:1    |
            G4:3 B4:2 E5:1 D5:3 C#5:2 B4:1          | B4:3 C#5:2 B4:1 A#4:4 r:2  |
            F#4:3 B4:5 C#5:1 D5:2 E5:1              | G5:3 F#5:2 E5:1 F#5:3 D5   |
            E5:2 D5:1 B4:2 G4:1 F#4:3 B4:2 D5:1     | E5:3 D5:2 B4:1 C#5:5 r:1""",
        BASS: """
            B2:6 F#2:3 A2 | G2:6 F#2     | E2:6 B2 | F#2:6 F#2:3 A#2 |
            B2:6 F#2:3 A2 | B2:6 D3      | G2:6 D2 | G2:6 A2""",
        LUTE: RIPPLING,
        STRINGS: HELD,
        DRUM: grid("x.....o....o"),
    },
    force=(0.62, 0.68, 0.7, 0.68, 0.62, 0.82, 0.74, 0.68, 0.58),
)

# A lull, in which the motif climbs home through B flat and C, and the flute answers it.
C = Section(
    "C",
    "Bb | F | C | G | Bb | C | Asus | A",
    {
        MARIMBA: """
            Bb4:2 C5:1 F5:3 G5:2 F5:1 D5:3   | C5:6 r                          |
            C5:2 D5:1 G5:3 A5:2 G5:1 E5:3    | D5:6 r                          |
            D5:2 F5:1 Bb5:4 A5:1 G5 F5:3     | E5:2 G5:1 C6:4 B5:1 A5 G5:3     |
            A5:6 E5:3 D5                     | C#5:3 A4:1 C#5 E5 A5:3 r""",
        FLUTE: """
            r:12 | r:3 F5:2 G5:1 A5:6 | r:12 | r:3 G5:2 A5:1 B5:6 |
            r:12 | r:12               | r:12 | r:6 E5:2 C#5:1 A4:3.""",
        BASS: """
            Bb2:9 F2:3 | A2:6 F2 | E2:9 C2:3 | G2:9 A2:3 |
            Bb2:12     | C3:6 E2 | A2:12     | A2:6 C#2""",
        LUTE: "1:3 2 4 3",
        STRINGS: "2+3+4:12",
        BLOCK: grid("...x.....x.o | ...x........"),
    },
    force=(0.6, 0.57, 0.62, 0.59, 0.64, 0.66, 0.7, 0.72, 0.78),
)

A_LAST = Section(
    "A''",
    CLOSED_CHORDS,
    {
        FLUTE: CLOSED_TUNE,
        SECOND: COUNTERTUNE,
        BASS: CLOSED_WALK,
        LUTE: SKIPPING,
        STRUMS: OFFBEATS,
        **JIG,
    },
    force=(0.77, 0.79, 0.75, 0.79, 0.77, 0.86, 0.8, 0.74, 0.68),
)

SONG = Song(
    "normal",
    tempo=104,
    beat=3,
    bar=12,
    voicings=VOICINGS,
    sections=(A, A_AGAIN, B, C, A_LAST),
    level=-23,
    hall=1.7,
)
