"""A drive in D minor, accented 3+3+2: 4/4, a step to a semiquaver, form riff A A' B C A''."""

from ..notation import grid
from ..score import Section, Song, Track
from ..voices import drums, struck, sustained

HORNS = Track("horns", sustained.HORNS, 0, pan=-0.1, wet=0.4, tune=True)
TROMBONES = Track("trombones", sustained.HORNS, -3.5, pan=0.3, spread=0.2)
VIOLINS = Track("violins", sustained.STRINGS, -0.5, pan=0.2, wet=0.5, tune=True)
CELLOS = Track("cellos", sustained.SPICCATO, -4, pan=-0.5, wet=0.25)
VIOLAS = Track("violas", sustained.SOFT_STRINGS, -8, pan=0.5, wet=0.5)
BASS = Track("bass", struck.driven_bass, -3.5, wet=0.04)
BELL = Track("bell", struck.bell, -5, pan=0.4, wet=0.6)
TIMPANI = Track("timpani", drums.timpani, -5, pan=-0.25)
DRUM = Track("war drum", drums.war_drum, -6, wet=0.15)
SNARE = Track("snare", drums.snare, -5, pan=0.1)
ANVIL = Track("anvil", drums.anvil, -13, pan=0.6, wet=0.4)
SHAKER = Track("shaker", drums.shaker, -18, pan=-0.4, wet=0.1)
CYMBAL = Track("cymbal", drums.cymbal, -9, pan=-0.3)

VOICINGS = {
    "Dm": "D2 D3 F3 A3 D4",
    "Dm/F": "F2 D3 F3 A3 D4",
    "Eb": "Eb2 Eb3 G3 Bb3 Eb4",
    "Bb": "Bb1 D3 F3 Bb3 D4",
    "Bb/D": "D2 D3 F3 Bb3 D4",
    "Gm": "G1 D3 G3 Bb3 D4",
    "Gm/Bb": "Bb1 D3 G3 Bb3 D4",
    "Edim/Bb": "Bb1 E3 G3 Bb3 E4",
    "Cm": "C2 Eb3 G3 C4 Eb4",
    "Fm": "F2 C3 F3 Ab3 C4",
    "G#dim7": "G#1 D3 F3 B3 D4",
    "Asus": "A1 D3 E3 A3 D4",
    "A": "A1 C#3 E3 A3 C#4",
}

# The first six bars of the tune. They go on to an open or a closed ending.
CHORDS = "Dm | Dm | Bb | A | Dm | Eb |"
TUNE = """
    D4:3> E4 A4:6> Bb4:2 A4  | F4:6 E4:2 D4:6 r:2      |
    D4:3> F4 Bb4:6> C5:2 Bb4 | A4:6 G4:2 E4:6 r:2      |
    D4:3> E4 A4:6> Bb4:2 A4  | G4:3> Bb4 Eb5:6> D5:2 C5 |"""
CLOSED_CHORDS = CHORDS + "Gm A | Dm"
CLOSED_TUNE = TUNE + "Bb4:3> A4 G4:2 E5:4> C#5 | D5:12> r:4"
DESCANT = """
    A5:12 G5:4 | F5:8 A5  | D6:8 Bb5 | C#6:8 A5  |
    A5:12 G5:4 | G5:16    | Bb5:8 A5 | F5:12 r:4"""

RIFF_CALL = "D2:2> D2:1 D2:2> D2:1 Eb2:2> D2 D2:1 D2:2> D2:1 A1:2 |"
RIFF_ANSWER = "D2:2> D2:1 D2:2> D2:1 F2:2> Eb2:3> Bb1 Eb2:2 |"
POUNDING = "0:2> 0:1 0:2> 0:1 0':2> 0 0:1 0:2> 0:1 0':2"
SAWING = "3> 1 1 3> 1 1 4> 1 3> 1 1 3> 1 2 3> 2"
STABS = "1+2+3:3. 1+2+3. 1+2+3:2. r:8"
CRASH = "x:16> | r:16 | r:16 | r:16"
BATTERY = {
    DRUM: grid("X..x..x.X..x..x."),
    SNARE: grid("....X.......X... | ....X..o....X..o | ....X.......X... | ....X..o..xoXoxx"),
    SHAKER: grid("xoXoxoXoxoXoxoXo"),
}
FULL = {BASS: POUNDING, CELLOS: SAWING, CYMBAL: CRASH, **BATTERY}

OPENING = Section(
    "riff",
    "Dm | Dm Eb | Dm | Dm Eb | Dm | Dm Eb | Dm | Asus A",
    {
        BASS: (RIFF_CALL + RIFF_ANSWER) * 3 + RIFF_CALL + POUNDING,
        CELLOS: SAWING,
        TROMBONES: f"{STABS} | r:8 1+2+3:3> 1+2+3:5>",
        BELL: "D4:16 | r:16 | A3:16 | r:16",
        DRUM: BATTERY[DRUM],
        SHAKER: BATTERY[SHAKER],
        ANVIL: grid("....X.......X..o"),
    },
    force=(0.86, 0.82, 0.82, 0.84, 0.86),
)

A = Section(
    "A",
    CHORDS + "Gm | A",
    {HORNS: TUNE + "Bb4:3> A4 G4:2 D5:4> Bb4 | A4:8> E4:3 C#4 r:2", **FULL},
    force=(0.76, 0.74, 0.8, 0.74, 0.78, 0.86, 0.82, 0.78, 0.8),
)

A_AGAIN = Section(
    "A'",
    CLOSED_CHORDS,
    {HORNS: CLOSED_TUNE, TROMBONES: STABS, ANVIL: grid("..........x...x."), **FULL},
    force=(0.82, 0.8, 0.85, 0.8, 0.84, 0.9, 0.88, 0.86, 0.76),
)

# A lament in half time, over a falling bass.
B = Section(
    "B",
    "Gm | Dm/F | Eb | Bb/D | Cm | Gm/Bb | Edim/Bb | A",
    {
        VIOLINS: """
            Bb5:8 A5:2 G5 D5:4  | A5:8 G5:2 F5 D5:4     | G5:6 F5:2 Eb5:4 G5 | F5:12 r:2 D5 |
            Eb5:6 F5:2 G5:4 Eb5 | D5:6 G5:2 Bb5:4 D6    | G5:6 F5:2 E5:4 G5  | A5:12 r:4""",
        BASS: "G2:6> G2 G2:4 |" + " 0:6> 0 0:4 |" * 6 + POUNDING,
        VIOLAS: "2+3+4:16",
        CELLOS: "1:2> 3 2 3> 1 3 4> 3",
        DRUM: grid("X.....x.....o..."),
        SNARE: grid("........X....... | ........X.....oo"),
        CYMBAL: CRASH,
    },
    force=(0.8, 0.74, 0.72, 0.68, 0.74, 0.86, 0.8, 0.84, 0.66),
)

# The motif climbs by minor thirds, from a hush to the dominant.
C = Section(
    "C",
    "Dm | Dm | Fm | Fm | G#dim7 | G#dim7 | Asus | A",
    {
        HORNS: """
            D4:3 E4 A4:6 Bb4:2 A4 | r:16                  | F4:3 G4 C5:6 Db5:2 C5 | r:16 |
            G#4:3 B4 D5:6 E5:2 D5 | F5:3 D5 B4:2 G#4:4 B4 | A4:3 D5 E5:10         |
            C#5:3> A4> E4:2 A4:4> r""",
        VIOLINS: """
            r:16 | D5:3 E5 A5:6 Bb5:2 A5 | r:16  | F5:3 G5 C6:6 Db6:2 C6 |
            B5:16 | D6:16                | D6:16 | C#6:8 A5:4 E5""",
        BASS: "0:2> 0 0 0> 0 0 0> 0",
        CELLOS: "1> 1 1 1> 1 1 2> 1 1> 1 1 1> 1 1 3> 1",
        TIMPANI: """
            D2:3> D2 D2:10    | D2:12 D2:2 D2   | F2:3> F2 F2:10 | F2:12 F2:2 F2 |
            G#2:3> G#2 G#2:10 | G#2:12 G#2:2 G#2 | A2:3> A2 A2:10 | A2:2 A2 A2 A2 A2 A2 A2 A2""",
        SNARE: grid("................ |" * 4 + "x..o..x.x..o..x. |" * 3 + "xoxoxoxoxxxxXxXX"),
        BELL: "D4:16 | r:16 | F4:16 | r:16 | D4:16 | r:16 | r:16 | r:16",
    },
    force=(0.6, 0.64, 0.7, 0.8, 0.92),
)

A_LAST = Section(
    "A''",
    CLOSED_CHORDS,
    {HORNS: CLOSED_TUNE, VIOLINS: DESCANT, TROMBONES: STABS, TIMPANI: "0':16", **FULL},
    force=(0.86, 0.84, 0.88, 0.84, 0.88, 0.94, 0.9, 0.86, 0.7),
)

SONG = Song(
    "boss",
    tempo=144,
    beat=4,
    bar=16,
    voicings=VOICINGS,
    sections=(OPENING, A, A_AGAIN, B, C, A_LAST),
    level=-23,
    hall=1.6,
)
