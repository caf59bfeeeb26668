"""On tiptoe in E minor: 4/4, a step to a quaver, form A A' B and a bridge."""

from ..notation import grid
from ..score import Section, Song, Track
from ..voices import drums, struck, sustained

LUTE = Track("lute", struck.lute, 0, pan=0.1, wet=0.5, tune=True)
SECOND = Track("second lute", struck.lute, -8, pan=-0.5, wet=0.4, strum=0.012)
CLARINET = Track("clarinet", sustained.CLARINET, -11.5, pan=-0.25, wet=0.45, tune=True)
MOON = Track("handbells", struck.handbell, -9, pan=0.5, wet=0.9)
STRINGS = Track("strings", sustained.SOFT_STRINGS, -11, pan=0.2, wet=0.7, spread=-0.5)
BASS = Track("bass", struck.double_bass, -3, wet=0.15)
BONES = Track("wood block", drums.wood_block, -15, pan=-0.6, wet=0.7)

VOICINGS = {
    "Em": "E2 B2 G3 B3 E4",
    "Am": "A2 E3 A3 C4 E4",
    "A": "A2 E3 A3 C#4 E4",
    "F#7": "F#2 C#3 F#3 A#3 E4",
    "B": "B1 F#2 F#3 B3 D#4",
    "G": "G2 D3 G3 B3 D4",
    "C": "C2 G2 G3 C4 E4",
    "F": "F2 C3 A3 C4 F4",
}

# The first six bars of the tune. They go on to an open or a closed ending.
CHORDS = "Em | Em | Am Em | F#7 B | Em | G |"
TUNE = """
    E4:2. F#4. B4 C5:1. B4.           | r:2 G4:1. A4. B4:2. E4.        |
    C5:1. B4. A4:2. B4:1. A4. G4:2.   | F#4:1. A#4. C#5. A#4. B4:2. r  |
    E4:2. F#4. B4 C5:1. B4.           | r:2 B4:1. C5. D5:2. G5.        |"""
CREEP = """
    E2:2. r B2. r | E2:2. r G2. B2. | A2:2. r G2. r | F#2:2. r B2. D#2. |
    E2:2. r B2. r | G2:2. r D3. B2. |"""

OFFBEATS = "r:2 2+3. r 2+3."
HELD = "2+3:4 2+3"

A = Section(
    "A",
    CHORDS + "C Am | B",
    {
        LUTE: TUNE + "E5:1. D5. C5:2. C5:1. B4. A4:2. | B4:2. A#4:1. B4. F#4:2. r",
        BASS: CREEP + "C3:2. r A2. r | B2:2. r B1. D#2.",
        SECOND: OFFBEATS,
        STRINGS: HELD,
        BONES: grid("........ | xo...... | ........ | ......ox"),
    },
    force=(0.68, 0.7, 0.68, 0.76, 0.68),
)

A_AGAIN = Section(
    "A'",
    CHORDS + "Am B | Em",
    {
        LUTE: TUNE + "E5:1. C5. A4:2. F#4:1. B4. D#5:2. | E5:2. B4. E4:3 r:1",
        CLARINET: """
            G3:8 | B3:2. A3. G3:4 | E4:4 B3 | A#3:4 F#3:2 A3:1. F#3. |
            G3:8 | D4:2. C4. B3:4 | C4:4 B3:2 A3 | G3:6 r:2""",
        BASS: CREEP + "A2:2. r B2. r | E2:2. r E2. D2.",
        SECOND: OFFBEATS,
        MOON: "r:8 | B5:8 | r:8 | r:6 F#6:2 | r:8 | D6:8 | r:8 | r:4 B5:2 E6",
        BONES: grid("...o...o | xo.o...o | ...o...o | ...o..ox"),
    },
    force=(0.7, 0.74, 0.7, 0.78, 0.68),
)

# The vault opens to the moon, and the lute lets its notes ring.
B = Section(
    "B",
    "C | G | Am | Em | C | A | F | B",
    {
        LUTE: """
            G4:2 C5 E5:3 D5:1 | D5:2 B4 G4:4       | A4:2 C5 E5 F#5:1 E5 | B4:6 G4:1 A4  |
            G4:2 C5 E5 G5     | A5:3 E5:1 C#5:2 E5 | F5:3 E5:1 C5:2 A4   | B4:2 D#5 F#5 r""",
        MOON: "E6:8 | r:6 B5:2 | C6:8 | r:2 E6 B5:4 | E6:8 | C#6:8 | C6:8 | B5:8",
        SECOND: "r:1 2 3 4 r 3 2:2",
        STRINGS: "2+3+4:8",
        BASS: "0:4 1",
    },
    force=(0.64, 0.68, 0.66, 0.76, 0.64),
)

# Something downstairs tries the motif, and the lute peers after it.
BRIDGE = Section(
    "bridge",
    "Em | C | Am | B",
    {
        BASS: "E2:2. F#2. B2 C3:1. B2. | C3:4 G2 | A1:2. B1. E2 F#2:1. E2. | B1:2. r F#2. D#2.",
        LUTE: "r:8 | r:2 G4:1. A4. E5:2. C5. | r:8 | r:2 C5:1. B4. F#4:2. D#4.",
        STRINGS: "2+3:8",
        BONES: grid("........ | xo...... | .......o | xo......"),
    },
    force=(0.7, 0.66, 0.68),
)

SONG = Song(
    "cellar",
    tempo=100,
    beat=2,
    bar=8,
    voicings=VOICINGS,
    sections=(A, A_AGAIN, B, BRIDGE),
    level=-23.5,
    hall=2.4,
)
