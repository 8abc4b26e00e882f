pragma Singleton
import QtQuick

// Makes the second half of a double click, tap or Enter do nothing. Every control asks before it acts.
QtObject {
    readonly property int pause: 500  // the systems' usual longest double click
    readonly property point keyboard: Qt.point(-1000, -1000)
    property real pressedAt: 0
    property point spot
    property Item pressed: null
    property rect vacated

    // Whether a press at window position `at` should act. A control that `repeats` may be pressed again at
    // once, but one that appears in its place may not.
    function admit(control: Item, at: point, repeats: bool): bool {
        const now = Date.now();
        const inVacated = at.x > vacated.left && at.x < vacated.right && at.y > vacated.top && at.y < vacated.bottom;
        const second = Math.abs(now - pressedAt) < pause && (inVacated || Math.hypot(at.x - spot.x, at.y - spot.y) < 24);
        if (second && control !== pressed)
            pressedAt = now;  // ignore presses for as long as they keep coming
        if (second && !(repeats && control === pressed))
            return false;
        pressedAt = now;
        spot = at;
        pressed = control;
        vacated = Qt.rect(0, 0, 0, 0);
        return true;
    }

    // Call this when a control disappears, so that a click meant for it doesn't press its replacement.
    function vacate(control: Item) {
        if (Date.now() - pressedAt >= pause)
            spot = Qt.point(-2000, -2000);
        pressedAt = Date.now();
        pressed = null;
        vacated = control.mapToItem(null, 0, 0, control.width, control.height);
    }

    function admitKey(control: Item, event: var, repeats: bool): bool {
        return (repeats || !event.isAutoRepeat) && admit(control, keyboard, repeats);
    }

    function isPress(event: var): bool {
        return [Qt.Key_Return, Qt.Key_Enter, Qt.Key_Space].includes(event.key);
    }
}
