"""Clockwork in B minor, accented 3+2: 5/4, a step to a quaver, form A B A'."""

from ..notation import grid
from ..score import Section, Song, Track
from ..voices import drums, struck, sustained

BASSOON = Track("bassoon", sustained.BASSOON, -2, pan=0.1, wet=0.3, tune=True)
CLARINET = Track("clarinet", sustained.CLARINET, -4.5, pan=-0.2, wet=0.35, tune=True)
SECOND = Track("second clarinet", sustained.CLARINET, -10.5, pan=-0.35, wet=0.4, tune=True)
COGS = Track("piano", struck.piano, -6, pan=0.3, spread=0.25)
WHEEL = Track("marimba", struck.marimba, -10, pan=-0.55, wet=0.4)
SMOKE = Track("strings", sustained.SOFT_STRINGS, -12, pan=0.3, wet=0.7)
BASS = Track("bass", struck.double_bass, -3, wet=0.08)
PRESS = Track("frame drum", drums.frame_drum, -10, wet=0.3)
ANVIL = Track("anvil", drums.anvil, -9.5, pan=0.55, wet=0.6, echo=0.25)
TICK = Track("wood block", drums.wood_block, -17, pan=-0.6, wet=0.2)
STEAM = Track("shaker", drums.shaker, -22, pan=0.4, wet=0.5)

VOICINGS = {
    "Bm": "B1 B3 D4 F#4 B4",
    "G": "G1 B3 D4 G4 B4",
    "F#": "F#2 A#3 C#4 F#4 A#4",
    "Em": "E2 B3 E4 G4 B4",
    "C": "C2 C4 E4 G4 C5",
    "A": "A1 A3 C#4 E4 A4",
    "D": "D2 A3 D4 F#4 A4",
}

# The first six bars of the tune. They go on to an open or a closed ending.
CHORDS = "Bm | Bm | G | F# | Bm | Em |"
TUNE = """
    B2:3 C#3:1 F#3:2 G3 F#3 | D3:3 E3:1 D3:2 B2:3 r:1 | B2:3 D3:1 G3:2 B3 A3 |
    F#3:3 E3:1 C#3:4 r:2    | B2:3 C#3:1 F#3:2 G3 F#3 | B3:3 A3:1 G3:2 E3 G3 |"""

OSTINATO = "1:1.> 3. 2. 3. 4. 3. 2.> 3. 4. 3."
# A stroke every four steps, which meets the bar line only every second bar.
GEARING = "4':4 3' 4':2 | r:2 3':4 2'"
STROKE = "0:4 0':2. 0:4"
WORKS = {
    PRESS: grid("x.....o..."),
    ANVIL: grid("......x... | ......x.o."),
    TICK: grid("x.o.o.x.o."),
}

A = Section(
    "A",
    CHORDS + "C | F#",
    {BASSOON: TUNE + "C4:3 B3:1 G3:2 E3 G3 | F#3:7 r:3", COGS: OSTINATO, BASS: STROKE, **WORKS},
    force=(0.7, 0.72, 0.7, 0.78, 0.68),
)

# The hammers ease off, and the reeds sing a duet.
B = Section(
    "B",
    "Em | A | D | G | Em | Bm | C | F#",
    {
        CLARINET: """
            E4:4 G4:2 F#4 E4      | C#4:4 E4:2 A3:3 r:1 | D4:4 F#4:2 E4 D4 | B3:4 D4:2 G3:3 r:1 |
            G3:2 B3 E4 G4:3 F#4:1 | F#4:4 D4:2 B3 D4    | E4:4 C4:2 G4 E4  | F#4:4 C#4:2 A#3:4""",
        BASSOON: """
            G3:10? | E3:6? G3:4? | F#3:10? | D3:6? B2:4? |
            E3:10? | D3:6? F#3:4? | G3:10? | A#2:6? C#3:3? r:1""",
        COGS: "r:1 3'.? 2'.? 3'.? r 3'.? r 3'.? 2'.? 3'.?",
        WHEEL: GEARING,
        SMOKE: "2+3+4:10",
        BASS: "0:6 0:4",
        ANVIL: grid(".......... | ......o..."),
        TICK: WORKS[TICK],
        STEAM: grid("........xo"),
    },
    force=(0.66, 0.7, 0.68, 0.78, 0.68),
)

A_AGAIN = Section(
    "A'",
    CHORDS + "F# | Bm",
    {
        BASSOON: TUNE + "A#3:3 G3:1 F#3:2 E3 C#3 | B2:7 r:3",
        SECOND: """
            D4:10 | F#4:6 E4:2 D4 | D4:10       | A#3:4 B3:2 C#4:4 |
            D4:10 | G4:6 E4:4     | C#4:6 A#3:4 | B3:2 C#4:1 F#4:3 G4:2 F#4""",
        COGS: OSTINATO,
        WHEEL: GEARING,
        BASS: STROKE,
        STEAM: grid("...o....xo"),
        **WORKS,
    },
    force=(0.72, 0.74, 0.72, 0.8, 0.68),
)

SONG = Song(
    "foundry",
    tempo=108,
    beat=2,
    bar=10,
    voicings=VOICINGS,
    sections=(A, B, A_AGAIN),
    level=-23,
    hall=1.9,
)
