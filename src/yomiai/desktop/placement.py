"""Opens the window where it was last closed."""

from PySide6.QtCore import QRect, QSize, QTimer
from PySide6.QtGui import QGuiApplication, QWindow

from yomiai.store.preferences import WindowPlace

FIRST_SIZE = QSize(1280, 720)
TITLE_BAR = 40
SETTLE_MILLISECONDS = 250
Visibility = QWindow.Visibility


def on_screen(wanted: QRect, screens: list[QRect]) -> QRect:
    """Moves a window fully onto the screen that holds most of it, or else centres it on the first."""

    def shared(screen: QRect) -> int:
        part = screen.intersected(wanted)
        return part.width() * part.height()

    screen = max(screens, key=shared)
    placed = QRect(wanted.topLeft(), wanted.size().boundedTo(screen.size()))
    if not shared(screen):
        placed.moveCenter(screen.center())
    placed.moveLeft(max(screen.left(), min(placed.left(), screen.right() + 1 - placed.width())))
    placed.moveTop(max(screen.top(), min(placed.top(), screen.bottom() + 1 - placed.height())))
    return placed


class Placement:
    def __init__(self, window: QWindow, kept: WindowPlace | None) -> None:
        self._window = window
        if kept:
            wanted = QRect(kept.x, kept.y, kept.width, kept.height)
            wanted.setSize(wanted.size().expandedTo(window.minimumSize()))
            window.setGeometry(on_screen(wanted, [s.availableGeometry() for s in QGuiApplication.screens()]))
        else:
            room = window.screen().availableSize() - QSize(0, TITLE_BAR)
            # Not QSize.scaled: it needs the `Qt` namespace, which is slow to load.
            fit = min(1, room.width() / FIRST_SIZE.width(), room.height() / FIRST_SIZE.height())
            window.resize(FIRST_SIZE * fit)
        self._normal = window.geometry()
        self._maximised = bool(kept and kept.maximised)
        self._full = bool(kept and kept.full_screen)
        # A window grows before it says that it fills the screen, so its size counts only once it has settled.
        self._settling = QTimer(window)
        self._settling.setSingleShot(True)
        self._settling.timeout.connect(self._look)
        for moved in (window.xChanged, window.yChanged, window.widthChanged, window.heightChanged):
            moved.connect(lambda _: self._settling.start(SETTLE_MILLISECONDS))
        self._show()

    def toggle_full_screen(self) -> None:
        self._look()
        self._full = not self._full
        self._show()
        if not (self._full or self._maximised):  # one that opened full has no size of its own to return to
            self._window.setGeometry(self._normal)

    def place(self) -> WindowPlace:
        self._look()
        box = self._normal
        return WindowPlace(box.x(), box.y(), box.width(), box.height(), self._maximised, self._full)

    def _show(self) -> None:
        framed = Visibility.Maximized if self._maximised else Visibility.Windowed
        self._window.setVisibility(Visibility.FullScreen if self._full else framed)

    def _look(self) -> None:
        shown = self._window.visibility()
        if shown in (Visibility.Hidden, Visibility.Minimized):
            return
        self._full = shown == Visibility.FullScreen
        if not self._full:
            self._maximised = shown == Visibility.Maximized
        if shown == Visibility.Windowed:
            self._normal = self._window.geometry()
