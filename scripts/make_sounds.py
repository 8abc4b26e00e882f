"""Synthesise the game's sound effects into resources/sounds.

Tunes keep to one pentatonic scale (C D E G A), so sounds that overlap in a reveal still agree.
Pitches are MIDI note numbers and times are seconds.
"""

import numpy as np
from synth import (
    RATE,
    RESOURCES,
    Sound,
    bell,
    breath,
    clap,
    crowd,
    glide,
    gong,
    hyoshigi,
    koto,
    marimba,
    mix,
    room,
    run,
    snap,
    swish,
    taiko,
    wood,
    write_wave,
)

PEAK = 0.66
LOUDNESS = 0.16  # RMS of the loudest tenth of a second
# These repeat many times in a round, so they sit behind the others.
QUIETER = {
    "tap": 0.55,
    "tick": 0.5,
    "slide": 0.7,
    "swap": 0.8,
    "drop": 0.8,
    "ghost": 0.8,
    "shuffle": 0.7,
    "deal": 0.6,
    "card": 0.6,
    "flip": 0.7,
    "crowd": 0.8,
}


def fanfare() -> Sound:
    tune = ((0, 67), (0.13, 72), (0.26, 76), (0.39, 79), (0.65, 76), (0.78, 79), (0.91, 81))
    return mix(
        *((start, koto(note, 0.5)) for start, note in tune),
        *((start, 0.55 * taiko(48)) for start in (0, 0.39, 0.91, 1.17)),
        (1.17, 0.55 * run(0.025, *(koto(note, 1.1) for note in (60, 67, 76, 84)))),
        (1.17, 0.5 * bell(84, 1.1)),
    )


def compose() -> dict[str, Sound]:
    bounces = ((0, 79), (0.06, 84), (0.13, 76), (0.21, 81), (0.31, 79), (0.43, 84), (0.5, 81))
    return {
        "tap": marimba(79, 0.1),
        "seal": mix((0, 0.7 * wood(67)), (0.03, marimba(76, 0.2)), (0.11, marimba(84, 0.3))),
        "refuse": run(0.12, marimba(60, 0.16), marimba(57, 0.24)),
        "tick": wood(81, 0.08),
        "drop": mix((0, 0.35 * glide(84, 72, 0.07)), (0.045, marimba(72, 0.2))),
        "swap": mix((0, glide(67, 79, 0.18)), (0.14, glide(81, 69, 0.18)), (0, 0.5 * breath(0.32))),
        "stamp": mix((0, taiko(52, 0.25)), (0, 0.8 * wood(67))),
        "merge": mix(
            (0, 0.4 * glide(64, 72, 0.22)),
            (0, 0.4 * glide(79, 72, 0.22)),
            (0.19, marimba(72)),
            (0.19, 0.5 * bell(79, 0.4)),
        ),
        "ghost": room(run(0.25, glide(69, 79, 0.4, 0.5), glide(79, 69, 0.5, 0.6))),
        "slide": run(0.055, *(marimba(note, 0.2) for note in (81, 79, 76, 74, 72, 69, 67))),
        "dice": mix(*((start, (1 - start) * wood(note, 0.07)) for start, note in bounces)),
        "target": room(mix((0, 0.6 * taiko(48)), (0, bell(79, 0.7)), (0.01, 0.5 * bell(84, 0.7)))),
        "coin": run(0.07, bell(84, 0.15), bell(91, 0.35)),
        "hit": mix((0, taiko(48, 0.35)), (0, 0.5 * marimba(57, 0.2))),
        "win": room(
            run(0.09, marimba(72), marimba(76), marimba(79), mix((0, marimba(84, 0.6)), (0, 0.5 * koto(76))))
        ),
        "lose": room(run(0.16, koto(69, 0.35), koto(64, 0.35), koto(57, 0.55))),
        "out": room(
            mix((0, run(0.12, *(koto(note, 0.35) for note in (76, 72, 69, 64)))), (0.5, taiko(45, 0.5)))
        ),
        "news": room(
            mix(
                (0, run(0.09, *(marimba(81, 0.14) for _ in range(3)))),
                (0.33, 0.6 * taiko(50)),
                (0.33, run(0.14, bell(74, 0.4), bell(81, 0.4), bell(86, 0.6))),
            )
        ),
        "fanfare": room(fanfare()),
        "join": run(0.1, marimba(72, 0.25), mix((0, marimba(79)), (0, 0.3 * koto(79, 0.35)))),
    }


def culprit_sounds() -> dict[str, Sound]:
    return {
        "shuffle": mix(
            (0, run(0.032, *((0.5 + i / 30) * snap(900, 3600, 0.04, i) for i in range(15)))),
            (0.48, 0.5 * swish(0.14)),
            (0.62, 0.5 * wood(60)),
        ),
        "deal": mix((0, 0.6 * swish(0.09)), (0.075, snap(500, 2600, 0.06))),
        "card": mix((0, 0.4 * swish(0.2)), (0.18, snap(300, 1800, 0.07)), (0.18, 0.4 * wood(60))),
        "chant": room(
            run(
                0.4,
                0.55 * mix((0, taiko(48)), (0, 0.7 * clap()), (0, 0.5 * koto(64, 0.3))),
                0.7 * mix((0, taiko(52)), (0, 0.7 * clap(2)), (0, 0.5 * koto(67, 0.3))),
                mix((0, taiko(55)), (0, clap(4)), (0, 0.6 * koto(72)), (0, 0.4 * bell(84))),
            )
        ),
        "point": mix((0, 0.6 * swish(0.11)), (0, 0.4 * glide(67, 84, 0.11)), (0.09, wood(79))),
        "clash": mix(
            (0, taiko(55, 0.2)),
            (0, snap(1200, 4500, 0.2)),
            (0, 0.7 * wood(74)),
            (0.06, 0.5 * glide(72, 60, 0.32, 1.5)),
        ),
        "flip": mix((0, 0.5 * swish(0.07)), (0.06, snap(1200, 4000, 0.05)), (0.06, 0.4 * marimba(81, 0.12))),
        "sting": room(
            mix(
                *((start, koto(note, 0.25)) for start in (0, 0.15) for note in (57, 64)),
                (0.36, run(0.012, *(0.7 * koto(note, 0.9) for note in (57, 62, 74, 76)))),
                (0.36, taiko(45, 0.6)),
            )
        ),
        "reversal": room(
            mix(
                (0, 0.6 * bell(69, 0.45)[::-1]),
                (0, 0.4 * glide(81, 57, 0.4)),
                (0.45, taiko(48)),
                (0.45, 0.7 * run(0.05, *(koto(note) for note in (69, 74, 76, 81, 86)))),
            )
        ),
    }


def sumo_sounds() -> dict[str, Sound]:
    return {
        "taiko": room(
            mix((0, 0.8 * taiko(48)), (0.2, 0.4 * wood(79)), (0.3, 0.4 * wood(79)), (0.42, taiko(45, 0.7)))
        ),
        "clappers": room(run(0.36, hyoshigi(), hyoshigi())),
        "shove": mix((0, taiko(45, 0.22)), (0, 0.9 * snap(500, 2400, 0.08))),
        "crowd": room(crowd(1.7)),
        "gong": gong(48, 1.9),
    }


def level(sound: Sound, loudness: float) -> Sound:
    window = RATE // 10
    loudest = np.sqrt(np.convolve(sound**2, np.ones(window) / window).max())
    return sound * float(min(loudness / loudest, PEAK / np.abs(sound).max()))


def main() -> None:
    for name, sound in (compose() | culprit_sounds() | sumo_sounds()).items():
        write_wave(RESOURCES / "sounds" / f"{name}.wav", level(sound, LOUDNESS * QUIETER.get(name, 1)))


if __name__ == "__main__":
    main()
