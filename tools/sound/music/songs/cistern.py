"""A slow shanty in A Dorian: 6/8, a step to a quaver, form A A' B A''."""

from ..notation import grid
from ..score import Section, Song, Track
from ..voices import drums, struck, sustained

CONCERTINA = Track("concertina", sustained.CONCERTINA, -2, pan=-0.1, wet=0.4, echo=0.15, tune=True)
FLUTE = Track("flute", sustained.FLUTE, -4, pan=0.3, wet=0.55, echo=0.3, tune=True)
LUTE = Track("lute", struck.lute, -6, pan=0.4, wet=0.4, spread=0.15, pedal=True)
CREW = Track("choir", sustained.CHOIR, -9, pan=-0.3, wet=0.6)
BASS = Track("bass", struck.double_bass, -2, wet=0.12)
DRUM = Track("frame drum", drums.frame_drum, -11, wet=0.6)
DRIPS = Track("drips", drums.drip, -6, pan=-1, wet=0.7, spread=0.5, echo=0.55)
BUOY = Track("bell", struck.bell, -11, pan=-0.6, wet=0.9)

VOICINGS = {
    "Am": "A2 E3 A3 C4",
    "D": "D2 D3 F#3 A3",
    "G": "G2 D3 G3 B3",
    "Em": "E2 E3 G3 B3",
    "C": "C2 E3 G3 C4",
    "F": "F2 F3 A3 C4",
    "Esus": "E2 E3 A3 B3",
    "E": "E2 E3 G#3 B3",
}

# The first six bars of the tune. They go on to an open or a closed ending.
CHORDS = "Am | D Am | G | Em | Am | D Am |"
TUNE = """
    A3:2 B3:1 E4:3 | F#4:3 E4:2 C4:1      | D4:2 B3:1 G3:2 A3:1 | B3:4 r:1 G3 |
    A3:2 B3:1 E4:3 | F#4:2 E4:1 A4:2 E4:1 |"""
CLOSED_CHORDS = CHORDS + "G Em | Am"
HIGH_TUNE = """
    A4:2 B4:1 E5:3 | F#5:3 E5:2 C5:1      | D5:2 B4:1 G4:2 A4:1 | B4:4 r:1 G4 |
    A4:2 B4:1 E5:3 | F#5:2 E5:1 A5:2 E5:1 | D5:2 B4:1 G4:2 B4:1 | A4:4 r:2"""

ROCKING = "1:1 2 3 1' 3 2"
SWELL = "0:3 0:3?"
WATER = "r:4 3'':2 | r:6 | r:1 1''':5? | r:3 2''':3 | r:6 | r:5 1''':1 | r:6 | r:2 3'':3 2''':1?"
OARS = grid("x..... | x....o")
TOLL = "A4:6 | r:6 | r:6 | E4:6 | r:6 | r:6 | r:6 | r:6"

A = Section(
    "A",
    CHORDS + "G | Em",
    {
        CONCERTINA: TUNE + "G4:2 D4:1 B3:2 D4:1 | E4:4 r:2",
        LUTE: "r:2 1:1 2+3:3",
        BASS: SWELL,
        DRIPS: WATER,
        BUOY: TOLL,
    },
    force=(0.68, 0.7, 0.66, 0.76, 0.66),
)

# The tune comes back from across the water.
A_AGAIN = Section(
    "A'",
    CLOSED_CHORDS,
    {FLUTE: HIGH_TUNE, LUTE: ROCKING, CREW: "1+2:3 1+2", BASS: SWELL, DRIPS: WATER, DRUM: OARS},
    force=(0.7, 0.72, 0.68, 0.78, 0.68),
)

# The chorus.
B = Section(
    "B",
    "C | G | Am | Em | F | C | D | Esus E",
    {
        CONCERTINA: """
            C5:3 G4:2 A4:1 | B4:2 A4:1 G4:3      | A4:2 B4:1 C5:2 A4:1  | G4:2 E4:1 E4:2 G4:1 |
            A4:3 C5:2 A4:1 | G4:2 E4:1 C4:2 E4:1 | F#4:2 A4:1 D5:2 A4:1 | B4:3 G#4:2 r:1""",
        CREW: "1+2+3:6 |" * 7 + "1+2+3:3 1+2+3",
        LUTE: ROCKING,
        BASS: "0:3 0:2? 0:1?",
        DRUM: grid("x..o.."),
        DRIPS: "r:6 | r:4 2''':2? | r:6 | r:4 3'':2",
    },
    force=(0.74, 0.74, 0.72, 0.8, 0.68),
)

A_LAST = Section(
    "A''",
    CLOSED_CHORDS,
    {
        CONCERTINA: TUNE + "D4:2 B3:1 G3:2 B3:1 | A3:5 r:1",
        FLUTE: """
            r:6   | r:6       | r:6   | r:1 G5? F#5? E5:3? |
            C5:6? | D5:3? C5? | B4:6? | C5:2? B4:1? A4:3?""",
        LUTE: ROCKING,
        BASS: SWELL,
        DRIPS: WATER,
        DRUM: OARS,
        BUOY: TOLL,
    },
    force=(0.72, 0.72, 0.7, 0.76, 0.66),
)

SONG = Song(
    "cistern",
    tempo=56,
    beat=3,
    bar=6,
    voicings=VOICINGS,
    sections=(A, A_AGAIN, B, A_LAST),
    level=-23,
    hall=3.2,
    delay=1,
)
