"""Mixes a song's players into one stereo loop. Stereo signals have a row for each channel."""

import numpy as np

from ..filters import convolve, highpass
from ..instruments import note
from ..mastering import loudness
from ..samples import Signal, count, gain, seeded
from ..sources import burst
from .looping import echoes, level, wrap
from .performance import duration, perform
from .score import Song, Track

RING_OUT = 4  # seconds allowed for the last notes to die away
RUMBLE = 30  # hertz below which nothing is kept
PRE_DELAY = 0.02  # seconds
HALL_BANDS = ((150, 900, 1), (900, 3000, 0.75), (3000, 8000, 0.4))  # low, high, share of the decay


def stem(song: Song, track: Track) -> Signal:
    """One player, dry, panned and at their level."""
    rng = seeded(f"{song.name} {track.name}")
    stereo = np.zeros((2, count(duration(song) + RING_OUT)))
    for stroke in list(perform(rng, song, track)):
        sound = track.voice(rng, stroke.seconds, stroke.pitch, stroke.force) * stroke.force**1.5
        pan = np.clip(track.pan + track.spread * np.log2(stroke.pitch / note("C4")), -1, 1)
        angle, first = (pan + 1) * np.pi / 4, count(stroke.start)
        stereo[:, first : first + len(sound)] += np.outer((np.cos(angle), np.sin(angle)), sound)
    return stereo * gain(track.level - loudness(stereo[0] + stereo[1]))


def _hall(seconds: float, channel: int) -> Signal:
    """An impulse response of unit energy, different for each ear."""
    rng = seeded(f"hall {channel}")
    response = np.zeros(count(PRE_DELAY) + count(seconds))
    for low, high, share in HALL_BANDS:
        tail = burst(rng, seconds * share, low, high, attack=0.02) * share
        response[count(PRE_DELAY) :][: len(tail)] += tail
    return response / float(np.linalg.norm(response))


def render(song: Song) -> Signal:
    length, delay = count(duration(song)), count(song.delay * 60 / (song.tempo * song.beat))
    dry, send = np.zeros((2, 2, count(duration(song) + RING_OUT)))
    for track in dict.fromkeys(track for section in song.sections for track in section.parts):
        played = stem(song, track)
        if track.echo:
            played[:, :length] += echoes(wrap(played.mean(axis=0), length), delay, track.echo)
        dry += played
        send += track.wet * played
    channels = []
    for channel in range(2):
        heard = convolve(0.7 * send[channel] + 0.3 * send[1 - channel], _hall(song.hall, channel))
        heard[: len(dry[channel])] += dry[channel]
        channels.append(wrap(highpass(heard, RUMBLE), length))
    return level(np.array(channels), song.level)
