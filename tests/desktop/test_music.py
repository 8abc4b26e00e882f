"""The music files by measurement, and what is played when, on a stand-in for the loudspeaker."""

import sys
import wave
from types import SimpleNamespace

import numpy as np
import pytest
from PySide6.QtCore import QObject, Signal
from PySide6.QtQml import QQmlEngine

from tests.desktop.living_room import LivingRoom
from tests.desktop.support import in_qt, opened
from tests.desktop.test_household import first_round, play_out
from yomiai.catalog import GAMES
from yomiai.core.paths import RESOURCES
from yomiai.desktop.models.sounds import Sounds

PIECES = ["lobby", "finale", *GAMES, *(f"{game}-hurry" for game in GAMES)]
PENTATONIC = (0, 2, 4, 7, 9)


def samples(piece):
    with wave.open(str(RESOURCES / "music" / f"{piece}.wav")) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768, file.getframerate()


@pytest.mark.parametrize("piece", PIECES)
def test_it_is_quiet_enough_to_talk_over_and_never_clips(piece):
    sound, _ = samples(piece)
    assert -27 < 20 * np.log10(sound.std()) < -24 and np.abs(sound).max() < 0.51


@pytest.mark.parametrize("piece", PIECES)
def test_it_loops_without_a_click_or_a_gap(piece):
    sound, rate = samples(piece)
    bends = np.abs(np.diff(np.roll(sound, rate), 2))  # the seam is now one second in
    assert bends[rate - 3 : rate + 1].max() <= np.quantile(bends, 0.9)
    assert np.roll(sound, rate // 4)[: rate // 2].std() > 0.3 * sound.std()


@pytest.mark.parametrize("piece", PIECES)
def test_it_is_in_tune_and_on_the_scale(piece):
    sound, rate = samples(piece)
    power, hertz = np.abs(np.fft.rfft(sound)) ** 2, np.fft.rfftfreq(len(sound), 1 / rate)
    tuned = (hertz > 250) & (hertz < 1400)  # above the drums, and below the strings' higher partials
    notes, power = 69 + 12 * np.log2(hertz[tuned] / 440), power[tuned]
    on_scale = np.isin(np.round(notes) % 12, PENTATONIC) & (np.abs(notes - np.round(notes)) < 0.25)
    assert power[on_scale].sum() > 0.7 * power.sum()  # noise would have 0.21 there
    assert abs(np.average((notes - np.round(notes))[on_scale], weights=power[on_scale])) < 0.03  # 3 cents


@pytest.fixture
def speakers(monkeypatch):
    """Qt Multimedia as its source has it: an effect stays on the output that it was made with."""
    system = SimpleNamespace(outputs=["laptop"], effects=[], devices=None)

    class Devices(QObject):
        audioOutputsChanged = Signal()

        def __init__(self, parent):
            super().__init__(parent)
            system.devices = self

        def audioOutputs(self):
            return system.outputs

        def defaultAudioOutput(self):
            return system.outputs[-1]

    class Effect(QObject):
        def __init__(self, output, parent):
            super().__init__(parent)
            self.output, self.playing, self.volume, self.loops = output, False, 1, 1
            system.effects.append(self)

        def setSource(self, url):
            self.name = url.fileName().removesuffix(".wav")

        def setVolume(self, volume):
            self.volume = volume

        def setLoopCount(self, loops):
            self.loops = loops

        def play(self):
            self.playing = True

        def stop(self):
            self.playing = False

    monkeypatch.setitem(
        sys.modules, "PySide6.QtMultimedia", SimpleNamespace(QMediaDevices=Devices, QSoundEffect=Effect)
    )
    system.music = lambda: [
        (e.name, e.output, round(e.volume, 3)) for e in system.effects if e.playing and e.loops < 0
    ]
    return system


def test_sound_and_music_move_to_a_tv_that_is_plugged_in_later(qtbot, speakers):
    engine = QQmlEngine()
    sounds = Sounds(engine)
    sounds.play("coin", 100)
    sounds.playMusic("lobby", 0.5)
    qtbot.waitUntil(lambda: speakers.music() == [("lobby", "laptop", 0.25)])
    speakers.outputs.append("tv")
    speakers.devices.audioOutputsChanged.emit()
    sounds.play("coin", 100)
    assert [effect.output for effect in speakers.effects if effect.name == "coin" and effect.playing][
        -1
    ] == "tv"
    qtbot.waitUntil(lambda: speakers.music() == [("lobby", "tv", 0.25)])


def test_one_piece_fades_into_the_next_and_a_dip_does_not_restart_it(qtbot, speakers):
    engine = QQmlEngine()
    sounds = Sounds(engine)
    sounds.playMusic("lobby", 1)
    qtbot.waitUntil(lambda: speakers.music() == [("lobby", "laptop", 1)])
    sounds.playMusic("sumo", 1)
    assert [name for name, *_ in speakers.music()] == ["lobby", "sumo"]
    sounds.playMusic("sumo", 0.5)
    qtbot.waitUntil(lambda: speakers.music() == [("sumo", "laptop", 0.25)])
    assert len(speakers.effects) == 2
    sounds.playMusic("sumo", 0)
    qtbot.waitUntil(lambda: not speakers.music())


@in_qt
async def test_the_music_follows_the_night_and_has_its_own_volume(tmp_path, monkeypatch, speakers):
    async def hears(piece, level):
        wanted = [(piece, "laptop", round(level**2, 3))] if level else []
        await tv.until(lambda: speakers.music() == wanted, f"{piece} at {level}")

    home = LivingRoom(monkeypatch)
    async with opened(tmp_path, language="en") as tv:
        home.robot = tv
        await tv.click("tv")
        await hears("lobby", 0.75)
        for name in ("Mum", "Dad", "Hana"):
            home.join(name)
        await tv.click("teach")
        await first_round(home)
        await hears("beauty", 0.75)
        await home.shown()

        while tv.section("turn")["deadline"] - home.now > 9:
            home.now += 1
            home.room.tick()
        home.tap("Mum", "pause")
        await hears("beauty", 0.375)
        home.tap("Mum", "resume")
        await hears("beauty-hurry", 0.75)
        home.choose()
        home.wait_for_a_change()
        await hears("beauty", 0.375)

        for button in ("menu", "settings", "music.0"):
            await tv.click(button)
        await hears("beauty", 0)
        await tv.click("music.100")
        await hears("beauty", 0.5)
        await tv.snap("settings-music")

        play_out(home)
        home.tap("Mum", "finish")
        await tv.until(lambda: [name for name, *_ in speakers.music()] == ["finale"], "the finale's tune")
