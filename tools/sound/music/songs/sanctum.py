"""A hymn under the stars in C Lydian: 3/4, a step to a quaver, form A B A'."""

from ..score import Section, Song, Track
from ..voices import struck, sustained

BELLS = Track("handbells", struck.handbell, 3, wet=0.6, spread=0.1, tune=True)
STARS = Track("high handbells", struck.handbell, -9, pan=-0.4, wet=0.9, echo=0.5)
TOWER = Track("bell", struck.bell, -6, pan=0.45, wet=0.8)
SOPRANOS = Track("sopranos", sustained.CHOIR, -0.5, pan=0.1, wet=0.7, tune=True)
CHOIR = Track("choir", sustained.CHOIR, -4.5, wet=0.8, spread=-0.9)
HARP = Track("lute", struck.lute, -8, pan=0.4, wet=0.6, spread=0.2, pedal=True)
BASSES = Track("basses", sustained.SOFT_STRINGS, -10, wet=0.3)

VOICINGS = {
    "C": "C2 G3 C4 E4",
    "D/C": "C2 A3 D4 F#4",
    "Em": "E2 G3 B3 E4",
    "Bm": "B1 F#3 B3 D4",
    "Am": "A2 A3 C4 E4",
    "G": "G2 G3 B3 D4",
    "D": "D2 F#3 A3 D4",
    "F": "F2 F3 A3 C4",
    "Ab": "Ab2 Ab3 C4 Eb4",
    "Bb": "Bb2 F3 Bb3 D4",
}

CHORDS = "C | D/C | Em | Bm | Am | G | D | C"
# The first six bars of the tune. They go on to an ending that falls or one that rises.
TUNE = "C5:2 D5 G5 | A5:4 G5:1 F#5 | G5:3 E5:1 B4:2 | D5:6 | C5:2 E5 A5 | B5:3 A5:1 G5:2 |"

CLOUDS = {CHOIR: "1+2+3:6", BASSES: "0:6"}
BREATH = (1, 1.02, 1, 1.02, 0.94)

A = Section(
    "A",
    CHORDS,
    {
        BELLS: TUNE + "F#5:2 A5 D5 | E5:6",
        STARS: "r:6 | r:6 | r:6 | r:2 2'':1 1''':3",
        TOWER: "r:6 | r:6 | E4:6 | r:6 | A3:6 | r:6 | r:6 | r:6",
        **CLOUDS,
    },
    force=(0.64, 0.7, 0.66, 0.76, 0.64),
    pace=BREATH,
)

# The choir takes the tune, and climbs through A flat and B flat.
B = Section(
    "B",
    "Am | Em | F | C | Ab | Bb | D | G",
    {
        SOPRANOS: """
            E4:2 A4 B4 | G4:4 E4:2  | F4:2 A4 C5 | E5:4 C5:2 |
            Eb5:4 C5:2 | D5:4 Bb4:2 | D5:2 C5 A4 | B4:5 r:1""",
        STARS: "r:3 3'':3 | r:2 2'':1 1''':3",
        TOWER: "A3:6 | E4:6 | r:6 | r:6 | r:6 | r:6 | r:6 | r:6",
        HARP: "0':1 1 2 3 2 1",
        **CLOUDS,
    },
    force=(0.62, 0.66, 0.74, 0.74, 0.62),
    pace=BREATH,
)

A_AGAIN = Section(
    "A'",
    CHORDS,
    {
        BELLS: TUNE + "F#5:2 A5 B5 | C6:6",
        SOPRANOS: "G4:6? | F#4:4? A4:2? | B4:6? | F#4:6? | A4:4? C5:2? | D5:6? | A4:6? | G4:6?",
        STARS: "r:6 | r:3 2'':3? | r:6 | r:2 3'':1 1''':3",
        HARP: "0':1 1 2 3 1' 3",
        **CLOUDS,
    },
    force=(0.7, 0.74, 0.7, 0.8, 0.62),
    pace=BREATH,
)

SONG = Song(
    "sanctum",
    tempo=60,
    beat=2,
    bar=6,
    voicings=VOICINGS,
    sections=(A, B, A_AGAIN),
    level=-23,
    hall=4,
    delay=1,
)
