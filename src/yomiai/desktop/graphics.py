"""Chooses between the graphics driver and drawing in software, and describes the one in use."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtQuick import QQuickWindow

SOFTWARE_FILE = "draw-in-software"  # in the data folder; only its presence counts


def driver_has_failed(data: Path) -> bool:
    return (data / SOFTWARE_FILE).exists()


def note_driver_failure(data: Path) -> None:
    with suppress(OSError):
        (data / SOFTWARE_FILE).touch()


def forget_driver_failure(data: Path) -> None:
    with suppress(OSError):
        (data / SOFTWARE_FILE).unlink()


def choose_renderer(data: Path) -> None:
    """Switches to software drawing if the driver has failed before. Call it before making the window."""
    if driver_has_failed(data):
        QQuickWindow.setSceneGraphBackend("software")


def describe(window: QQuickWindow) -> str:
    """Returns the API and the device, such as "Direct3D11, Intel(R) UHD Graphics 620"."""
    api = window.rendererInterface().graphicsApi().name
    if rhi := window.rhi():
        driver = rhi.driverInfo()  # it must outlive its fields
        device = driver.deviceName  # type: ignore[attr-defined]  # the stubs leave them out
        return f"{api}, {device.data().decode(errors='replace')}"
    return api
