"""Scores and synthesises the music into resources/music.

Every piece is a loop on the notes C D E G A, like the sound effects, so that the two agree when they overlap.
A part is written in eighth notes: "E5" starts a note, "-" holds it, "." is a rest, and "|" ends a bar.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from synth import RATE, RESOURCES, Sound, bell, flute, koto, marimba, room, snap, taiko, wood, write_wave

FILE_RATE = 16000  # no instrument has anything above 7 kHz, and the installers have a size limit
LOUDNESS = 0.06  # RMS: 24 dB below full scale, and 8 dB below a sound effect, to talk over
PEAK = 0.5
STEPS = {"C": 0, "D": 2, "E": 4, "G": 7, "A": 9}

Instrument = Callable[[float, float], Sound]  # from a pitch and the note's written length


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    level: float
    notes: str  # repeated until the piece ends


@dataclass(frozen=True)
class Piece:
    eighth: float  # seconds
    bars: int
    parts: tuple[Part, ...]


def strings(note: float, length: float) -> Sound:
    return koto(note, max(length + 0.3, 0.7))


def muted_strings(note: float, _: float) -> Sound:
    return koto(note, 0.28)


def bars(note: float, _: float) -> Sound:
    return marimba(note, 0.4)


def chimes(note: float, _: float) -> Sound:
    return bell(note, 1.4)


def drum(note: float, _: float) -> Sound:
    return taiko(note, 0.45)


def block(note: float, _: float) -> Sound:
    return wood(note)


def shaker(note: float, _: float) -> Sound:
    return snap(2500, 5500, 0.06, int(note))


def lobby() -> Piece:
    """An easy stroll, for while people arrive."""
    tune = (
        "E5 - G5 - A5 - G5 E5 | D5 - E5 - C5 - - . | A4 - C5 D5 E5 - G5 E5 | D5 - - - - - . . |"
        "E5 - G5 - A5 - C6 A5 | G5 - E5 - D5 - C5 D5 | E5 - D5 C5 A4 - G4 A4 | C5 - - - - - . . |"
        ". . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . C5 D5 |"
    )
    answer = (
        ". . . . . . . . |" * 8
        + "A5 . G5 E5 . G5 A5 . | C6 . A5 G5 . E5 G5 . | A5 G5 E5 . D5 E5 G5 . | D5 . E5 D5 G4 . . . |"
    )
    chords = (
        "C3 G3 E4 G3 C4 G3 E4 G3 | A2 E3 C4 E3 A3 E3 C4 E3 |"
        "A2 E3 C4 E3 A3 E3 D4 E3 | G2 D3 A3 D3 G3 D3 D4 D3 |"
        "C3 G3 E4 G3 C4 G3 E4 G3 | E3 G3 D4 G3 E4 G3 D4 G3 |"
        "A2 E3 C4 E3 G2 D3 A3 D3 | C3 G3 E4 G3 C4 G3 E4 G3 |"
        "A2 E3 C4 E3 A3 E3 C4 E3 | C3 G3 E4 G3 C4 G3 E4 G3 |"
        "D3 A3 E4 A3 D4 A3 E4 A3 | G2 D3 A3 D3 G3 D3 D4 D3 |"
    )
    rhythm = (
        Part(drum, 0.25, "C3 . . . . . C3 . | C3 . . . . . . . |"),
        Part(shaker, 0.05, ". . C5 . . . C5 D5 |"),
    )
    return Piece(
        0.3, 12, (Part(flute, 0.3, tune), Part(bars, 0.4, answer), Part(strings, 0.45, chords), *rhythm)
    )


def beauty() -> Piece:
    """A busy trading floor."""
    ticker = (
        "C5 . E5 G5 . E5 D5 . | C5 . E5 A5 . G5 E5 . | D5 . E5 G5 . A5 G5 . | E5 D5 . C5 D5 . . . |"
        "C5 . E5 G5 . E5 D5 . | C5 . E5 A5 . C6 A5 . | G5 . E5 D5 . E5 G5 . | D5 . A4 . G4 . . . |"
    )
    bass = "C3 . . G3 C3 . G3 . | A2 . . E3 A2 . E3 . | D3 . . A3 D3 . A3 . | G2 . . D3 G2 . A2 . |"
    return Piece(
        0.27,
        8,
        (Part(bars, 0.35, ticker), Part(muted_strings, 0.7, bass), Part(block, 0.1, ". . G5 . . . G5 . |")),
    )


def culprit() -> Piece:
    """Footsteps in a snowed-in lodge."""
    steps = "A2 . E3 . A3 . E3 . | A2 . E3 . G3 . E3 . | D3 . A3 . C4 . A3 . | E3 . G3 . E3 D3 C3 . |"
    tune = (
        ". . . . E5 - - D5 | E5 - A4 - - - . . | . . . . D5 - - C5 | D5 - E5 - - - . . |"
        ". . . . A5 - - G5 | E5 - D5 - C5 - . . | . . D5 - C5 - A4 G4 | A4 - - - . . . . |"
    )
    snow = ". . . . . . . . | . . . . . . E6 . | . . . . . . . . | . . . . . . A5 . |"
    return Piece(0.3, 8, (Part(muted_strings, 0.8, steps), Part(flute, 0.2, tune), Part(chimes, 0.12, snow)))


def sumo() -> Piece:
    """Festival drums outside the ring."""
    tune = (
        "D5 - - E5 G5 - A5 - | G5 E5 D5 - - - . . | A5 - - C6 A5 - G5 - | E5 G5 A5 - - - . . |"
        ". . . . . . . . | . . . . . . . . | G5 - E5 - D5 - C5 A4 | D5 - - - - - . . |"
    )
    pluck = "D3 . A3 D4 . A3 C4 A3 | D3 . A3 D4 . E4 D4 . |"
    drums = "D3 . . D3 D3 . . . | D3 . D3 . A2 . . . |"
    rim = ". . A5 . . . A5 A5 | . . . . . A5 A5 . |"
    parts = (
        Part(flute, 0.22, tune),
        Part(muted_strings, 0.5, pluck),
        Part(drum, 0.5, drums),
        Part(block, 0.12, rim),
    )
    return Piece(0.28, 8, parts)


def hurried(piece: Piece, pulse: str) -> Piece:
    """The same tune's first four bars, half as fast again, over a ticking block and a drum on every beat."""
    extra = Part(block, 0.16, "A5 E5 A5 E5 A5 E5 A5 E5 |"), Part(drum, 0.35, f"{pulse} . " * 4 + "|")
    return Piece(round(piece.eighth / 1.5, 2), 4, (*piece.parts, *extra))


def finale() -> Piece:
    """A procession for the champion."""
    tune = (
        "G4 C5 E5 G5 - - E5 G5 | A5 - G5 - E5 - - . | D5 E5 G5 A5 - - G5 A5 | C6 - A5 - G5 - - . |"
        "A5 - C6 - D6 - C6 A5 | G5 - A5 - E5 - D5 C5 | D5 - E5 G5 D5 - A4 - | C5 - - - - - . . |"
    )
    chords = (
        "C3 G3 C4 E4 C3 G3 C4 E4 | A2 E3 A3 C4 A2 E3 A3 C4 |"
        "D3 A3 D4 E4 D3 A3 D4 E4 | C3 G3 C4 E4 G2 D3 G3 D4 |"
        "A2 E3 A3 C4 A2 E3 A3 C4 | C3 G3 C4 E4 A2 E3 A3 C4 |"
        "G2 D3 G3 D4 G2 D3 A3 D4 | C3 G3 C4 E4 G4 E4 C4 G3 |"
    )
    drums = "C3 . . C3 C3 . G2 . | C3 . . C3 C3 C3 G2 . |"
    parts = Part(flute, 0.3, tune), Part(bars, 0.15, tune), Part(strings, 0.4, chords), Part(drum, 0.4, drums)
    return Piece(0.25, 8, (*parts, Part(shaker, 0.06, ". C5 . D5 . C5 . D5 |")))


def pieces() -> dict[str, Piece]:
    thinking = {"beauty": (beauty(), "C3"), "culprit": (culprit(), "A2"), "sumo": (sumo(), "D3")}
    return {
        "lobby": lobby(),
        "finale": finale(),
        **{game: piece for game, (piece, _) in thinking.items()},
        **{f"{game}-hurry": hurried(piece, pulse) for game, (piece, pulse) in thinking.items()},
    }


def notes_of(part: Part, eighths: int) -> Iterator[tuple[int, int, int]]:
    """Each note's start, pitch and length, in eighths."""
    written = [bar.split() for bar in part.notes.split("|") if bar.strip()]
    if any(len(bar) != 8 for bar in written):
        raise ValueError(f"A bar doesn't have eight eighths: {part.notes}")
    marks = ([mark for bar in written for mark in bar] * eighths)[:eighths]
    for start, mark in enumerate(marks):
        if mark not in "-.":
            held = next(n for n, later in enumerate([*marks[start + 1 :], "."]) if later != "-")
            yield start, 12 * (int(mark[1]) + 1) + STEPS[mark[0]], 1 + held


def render(piece: Piece) -> Sound:
    """Synthesises a piece. What rings on past the end is laid over the start, so the loop has no seam."""
    seconds = piece.eighth * 8 * piece.bars
    loop = np.zeros(round(seconds * RATE))
    for part in piece.parts:
        for start, note, length in notes_of(part, 8 * piece.bars):
            accent = 1 if start % 4 == 0 else 0.8
            sound = room(part.instrument(note, length * piece.eighth))
            loop[(round(start * piece.eighth * RATE) + np.arange(len(sound))) % len(loop)] += (
                part.level * accent * sound
            )
    loop = np.fft.irfft(
        np.fft.rfft(loop - loop.mean()), round(seconds * FILE_RATE)
    )  # also treats it as a loop
    return loop * float(min(LOUDNESS / loop.std(), PEAK / np.abs(loop).max()))


def main() -> None:
    for name, piece in pieces().items():
        write_wave(RESOURCES / "music" / f"{name}.wav", render(piece), FILE_RATE)


if __name__ == "__main__":
    main()
