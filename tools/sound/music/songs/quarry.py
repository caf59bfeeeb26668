"""A broad work song in G major, in calls and answers: 4/4, a step to a semiquaver, form A B A'."""

from ..notation import grid
from ..score import Section, Song, Track
from ..voices import drums, struck, sustained

MARIMBA = Track("marimba", struck.rolled_marimba, 1, pan=0.1, wet=0.35, spread=0.1, tune=True)
SECOND = Track("second marimba", struck.marimba, -6, pan=-0.45, spread=0.2)
HORN = Track("horn", sustained.HORNS, -1.5, pan=-0.15, wet=0.45, tune=True)
GANG = Track("horns", sustained.HORNS, -6, pan=0.35, wet=0.45)
FLUTE = Track("flute", sustained.FLUTE, -10, pan=-0.3, wet=0.5, tune=True)
STRINGS = Track("strings", sustained.SOFT_STRINGS, -11, pan=0.3, wet=0.5, spread=-0.5)
BASS = Track("bass", struck.double_bass, -2.5, wet=0.08)
DRUM = Track("frame drum", drums.frame_drum, -8, pan=-0.1, wet=0.2)
PICK = Track("wood block", drums.wood_block, -16, pan=0.6, wet=0.4, echo=0.3)

VOICINGS = {
    "G": "G2 D3 G3 B3 D4",
    "C": "C2 E3 G3 C4 E4",
    "Em": "E2 E3 G3 B3 E4",
    "Am": "A2 E3 A3 C4 E4",
    "D": "D2 D3 F#3 A3 D4",
    "Dsus": "D2 D3 G3 A3 D4",
    "F": "F2 F3 A3 C4 F4",
}

CHORDS = "G | C G | Em | Am D | G | C G | C D | G"
TUNE = """
    G4:4 A4:2 D5:6 E5:2 D5                  | E5:3 G5:1 E5:2 C5 D5:6 r:2    |
    B4:4 D5:2 E5:6 G5:2 E5                  | C5:3 B4:1 A4:2 G4 A4:6 r:2    |
    G4:4 A4:2 D5:6 E5:2 D5                  | E5:3 G5:1 A5:2 G5 B5:4 G5:2 D5 |
    E5:3 D5:1 C5:2 E5 D5:3 C5:1 A4:2 F#4    | G4:12 r:4"""
HEAVE_HO = """
    r:16 | r:10 G3+B3:2 B3+D4:4> | r:16 | r:10 F#3+A3:2 A3+D4:4> |
    r:16 | r:16                  | r:16 | r:4 G3+B3:3 A3+C4:1 B3+D4:8>"""
TRUDGE = """
    G2:6 G2:2 D2:4 G2  | C3:6 C2:2 G2:4 F#2 | E2:6 E2:2 B2:4 G2 | A2:6 A2:2 D2:4 F#2 |
    G2:6 G2:2 D2:4 B2  | C3:6 C2:2 G2:4 B2  | C3:6 C2:2 D2:4 D3 | G2:6 G2:2 D2:4 G2"""

SWING = "1:4 2+3:3 2:1 1:4 2+4"
HAMMERS = {DRUM: grid("X.......x.....o."), PICK: grid("....x.......x...")}

A = Section(
    "A",
    CHORDS,
    {MARIMBA: TUNE, GANG: HEAVE_HO, SECOND: SWING, BASS: TRUDGE, **HAMMERS},
    force=(0.7, 0.72, 0.7, 0.8, 0.7),
)

# The horn takes the call, and the marimba the answer.
B = Section(
    "B",
    "C | G | F C | D | C | G Em | Am | Dsus D",
    {
        HORN: """
            G4:6 E4:2 G4:4 C5 | B4:6 A4:2 G4:6 r:2 | A4:6 C5:2 G4:4 E4 | D4:4 F#4:2 G4 A4:6 r:2 |
            G4:6 E4:2 G4:4 C5 | D5:6 B4:2 E5:4 B4  | C5:6 B4:2 A4:4 E4 | G4:4 A4 F#4:6 r:2""",
        MARIMBA: """
            r:16 | r:10 D5:1 E5 G5:2 D5 | r:16 | r:10 D5:1 E5 A5:2 F#5 |
            r:16 | r:16                 | r:16 | r:10 D5:2 A4 F#4""",
        SECOND: "1:2 2 3 4 1 2 4 3",
        STRINGS: "2+3+4:8 2+3+4",
        BASS: "0:6 0:2 0:8",
        DRUM: grid("x.......o......."),
    },
    force=(0.64, 0.68, 0.68, 0.8, 0.66),
)

A_AGAIN = Section(
    "A'",
    CHORDS,
    {
        MARIMBA: TUNE,
        FLUTE: """
            B5:16 | C6:8 B5 | G5:8 B5 | A5:8 F#5 | G5:8 B5 | C6:8 D6 | C6:8 A5 | B5:16""",
        GANG: HEAVE_HO,
        SECOND: SWING,
        STRINGS: "2+3:8 2+3",
        BASS: TRUDGE,
        **HAMMERS,
    },
    force=(0.74, 0.76, 0.74, 0.82, 0.68),
)

SONG = Song(
    "quarry",
    tempo=84,
    beat=4,
    bar=16,
    voicings=VOICINGS,
    sections=(A, B, A_AGAIN),
    level=-23,
    hall=1.3,
    delay=3,
)
