"""The instruments that the sound effects and the music are made with.

Pitches are MIDI note numbers and times are seconds.
"""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Sound = NDArray[np.float64]

RESOURCES = Path(__file__).resolve().parent.parent / "resources"
RATE = 22050


def times(length: float) -> Sound:
    return np.arange(round(length * RATE), dtype=np.float64) / RATE


def hertz(note: float) -> float:
    return float(440 * 2 ** ((note - 69) / 12))


def soften(sound: Sound, attack: float = 0.003, release: float = 0.03) -> Sound:
    """Fade both ends to zero, since any step in the wave is heard as a click."""
    t = times(len(sound) / RATE)
    ramp = np.minimum(t / attack, 1) * np.minimum(t[::-1] / release, 1)
    return np.asarray(sound * np.sin(ramp * np.pi / 2) ** 2)


def struck(note: float, length: float, partials: list[tuple[float, float, float]]) -> Sound:
    """Sum decaying partials, each given as (frequency ratio, level, decay rate)."""
    t = times(length)
    sound = np.zeros_like(t)
    for ratio, level, decay in partials:
        frequency = hertz(note) * ratio
        if frequency < 7000:  # Anything higher is shrill on a phone, and soon aliases.
            sound += level * np.sin(2 * np.pi * frequency * t) * np.exp(-decay * t / length)
    return soften(sound)


def marimba(note: float, length: float = 0.35) -> Sound:
    return struck(note, length, [(1, 1, 5), (2, 0.08, 8), (4, 0.25, 16), (9.8, 0.04, 40)])


def koto(note: float, length: float = 0.6) -> Sound:
    return struck(note, length, [(n * (1 + 0.0003 * n * n), 0.7 / n**1.25, 3 + 1.7 * n) for n in range(1, 9)])


def bell(note: float, length: float = 0.6) -> Sound:
    return struck(note, length, [(1, 0.8, 5), (2, 0.2, 7), (2.76, 0.12, 10), (5.4, 0.03, 18)])


def flute(note: float, length: float) -> Sound:
    """A bamboo flute: nearly a pure tone, with breath at the start and a vibrato that grows."""
    t = times(length)
    wobble = 0.12 * np.minimum(t / 0.6, 1) * np.sin(2 * np.pi * 5 * t)
    phase = 2 * np.pi * np.cumsum(hertz(note) * 2 ** (wobble / 12)) / RATE
    tone = np.sin(phase) + 0.2 * np.sin(2 * phase) + 0.07 * np.sin(3 * phase)
    air = 0.06 * hiss(hertz(note), 3 * hertz(note), length, int(note)) * np.exp(-8 * t)
    return soften((tone + air) * np.exp(-0.25 * t), min(0.06, length / 4), min(0.18, length / 3))


def wood(note: float, length: float = 0.09) -> Sound:
    return struck(note, length, [(1, 1, 7), (1.58, 0.35, 11), (2.6, 0.15, 16)])


def glide(start: float, end: float, length: float, vibrato: float = 0) -> Sound:
    t = times(length)
    notes = start + (end - start) * t / length + vibrato * np.sin(2 * np.pi * 6.5 * t)
    phase = 2 * np.pi * np.cumsum(440 * 2 ** ((notes - 69) / 12)) / RATE
    return soften(np.sin(phase) + 0.12 * np.sin(2 * phase), length * 0.25, length * 0.6)


def breath(length: float) -> Sound:
    noise = np.random.default_rng(1).standard_normal(len(times(length)))
    dull = np.convolve(noise, np.hanning(17), mode="same")
    return soften(dull / np.abs(dull).max(), length * 0.3, length * 0.7)


def taiko(note: float, length: float = 0.4) -> Sound:
    t = times(length)
    # The skin starts tight and relaxes. The upper modes carry the drum on small speakers.
    phase = 2 * np.pi * np.cumsum(hertz(note) * (1 + 0.5 * np.exp(-t * 45))) / RATE
    skin = np.zeros_like(t)
    for ratio, level, decay in ((1, 1, 5), (1.59, 0.5, 8), (2.3, 0.4, 10), (3.6, 0.25, 15)):
        skin += level * np.sin(ratio * phase) * np.exp(-decay * t / length)
    return mix((0, soften(skin)), (0, 0.3 * breath(0.04)))


def hiss(low: float, high: float, length: float, seed: int = 0) -> Sound:
    """Steady noise between two frequencies in hertz, about as loud as one struck note."""
    count = len(times(length))
    frequencies = np.fft.rfftfreq(count, 1 / RATE)
    band = 1 / (1 + (low / (frequencies + 1)) ** 4) / (1 + (frequencies / high) ** 4)
    noise = np.fft.irfft(np.fft.rfft(np.random.default_rng(seed).standard_normal(count)) * band, count)
    return np.asarray(np.tanh(0.6 * noise / noise.std()))


def snap(low: float, high: float, length: float, seed: int = 0) -> Sound:
    return soften(hiss(low, high, length, seed) * np.exp(-4 * times(length) / length), 0.002, length / 4)


def swish(length: float) -> Sound:
    return soften(hiss(900, 3200, length), length * 0.6, length * 0.4)


def clap(seed: int = 0) -> Sound:
    return run(0.009, snap(800, 2400, 0.02, seed), snap(800, 2400, 0.1, seed + 1))


def hyoshigi() -> Sound:
    ring = struck(96, 0.25, [(1, 1, 6), (1.19, 0.5, 8), (0.5, 0.3, 12), (2.3, 0.15, 16)])
    return mix((0, ring), (0, 0.5 * snap(1200, 4000, 0.02)))


def gong(note: float, length: float) -> Sound:
    # Partials in close pairs beat against each other, which makes the metal shimmer.
    modes = ((1, 1, 3.5), (2, 0.7, 4), (2.76, 0.5, 5), (4.07, 0.35, 6), (5.4, 0.2, 8), (8.9, 0.08, 12))
    pair = ((1, 1), (1.012, 0.5))
    partials = [(ratio * tune, gain * share, decay) for ratio, gain, decay in modes for tune, share in pair]
    return soften(struck(note, length, partials), 0.006, length / 3)


def crowd(length: float) -> Sound:
    """Many voices on a rising and falling "waa", under scattered applause."""
    rng = np.random.default_rng(2)
    t = times(length)
    voices = np.zeros_like(t)
    for _ in range(40):
        pitch = rng.uniform(140, 380)
        bend = 1 + 0.18 * np.sin(np.pi * t / length * rng.uniform(0.8, 1.5))
        phase = 2 * np.pi * np.cumsum(pitch * bend) / RATE + rng.uniform(0, 2 * np.pi)
        for n in range(1, 9):
            voices += np.sin(n * phase) / (1 + ((n * pitch - 800) / 400) ** 2)
    roar = soften(0.4 * voices / voices.std() + 0.5 * hiss(400, 1800, length), length * 0.2, length * 0.6)
    starts = rng.uniform(0.15, length - 0.2, 45)
    return mix((0, roar), *((start, 0.4 * (1 - start / length) * clap(i)) for i, start in enumerate(starts)))


def mix(*parts: tuple[float, Sound]) -> Sound:
    placed = [(round(start * RATE), sound) for start, sound in parts]
    total = np.zeros(max(start + len(sound) for start, sound in placed))
    for start, sound in placed:
        total[start : start + len(sound)] += sound
    return total


def run(step: float, *sounds: Sound) -> Sound:
    return mix(*((i * step, sound) for i, sound in enumerate(sounds)))


def room(sound: Sound) -> Sound:
    return mix((0, sound), (0.043, 0.16 * sound), (0.079, 0.1 * sound), (0.127, 0.05 * sound))


def write_wave(path: Path, sound: Sound, rate: int = RATE) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(rate)
        file.writeframes(np.round(sound * 32767).astype("<i2").tobytes())
