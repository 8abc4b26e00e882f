pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "screens"
import "focus.mjs" as Focus

Window {
    id: window

    readonly property var arrows: ({ [Qt.Key_Left]: [-1, 0], [Qt.Key_Right]: [1, 0], [Qt.Key_Up]: [0, -1], [Qt.Key_Down]: [0, 1] })
    readonly property bool covered: App.sheets.length > 0 || App.notice !== null
    // Nothing is built until the window has its size, or every picture would be drawn twice.
    property bool placed: false

    minimumWidth: 640
    minimumHeight: 360
    title: "Yomiai"
    color: Theme.night
    // Refuse the close and quit through Shell, so that the window's position is saved first.
    onClosing: close => {
        close.accepted = false;
        Shell.quit();
    }

    Binding {
        target: Theme
        property: "zoom"
        value: Math.min(window.width / 1280, window.height / 720)
    }

    Binding {
        target: App
        property: "helped"
        value: Table.helped
    }

    Shortcut {
        sequences: ["F11", "Ctrl+Meta+F"]
        onActivated: Shell.fullScreenToggled()
    }

    Shortcut {
        sequence: "Ctrl+Q"
        onActivated: Shell.quit()
    }

    // The backdrop is drawn unscaled: without a graphics card, smoothing it is the slowest part of a frame.
    Art {
        anchors.centerIn: parent
        width: Math.ceil(Math.max(window.width, window.height * 16 / 9))
        height: Math.ceil(width * 9 / 16)
        sourceSize: Qt.size(width, height)
        smooth: status !== Image.Ready
        asynchronous: true
        retainWhileLoading: true
        name: !window.placed || !Shell.ready ? "" : Table.match ? `${Table.match.game}/backdrop` : "home"
    }

    Item {
        id: stage

        readonly property string showing: App.notice ? "Notice" : sheet.wanted?.screen ?? Table.screen
        property real lowered: toast.room

        objectName: "canvas"
        anchors.centerIn: parent
        anchors.verticalCenterOffset: lowered / 2 * Theme.zoom
        width: 1280
        height: 720
        scale: Theme.zoom * (1 - lowered / height)
        // Tab moves the focus before its press gets here.
        Keys.onReleased: event => {
            Theme.keyboard = Theme.keyboard || event.key === Qt.Key_Tab;
            if (!Taps.isPress(event))
                Taps.pressedAt = 0;
        }
        Keys.onPressed: event => {
            Theme.keyboard = true;
            const direction = window.arrows[event.key];
            if (direction)
                Focus.nearest(window.activeFocusItem, direction[0], direction[1])?.forceActiveFocus();
        }

        Behavior on lowered {
            NumberAnimation { duration: Theme.ms(160) }
        }

        Loader {
            anchors.fill: parent
            active: window.placed
            source: Table.screen ? `screens/${Table.screenFile}.qml` : ""
            enabled: !window.covered
            focus: enabled
        }

        Loader {
            active: !Table.solo
            source: active ? "screens/Audience.qml" : ""
        }

        Rectangle {
            anchors.centerIn: parent
            width: window.width / stage.scale
            height: window.height / stage.scale + 2 * stage.lowered
            visible: window.covered
            color: Qt.alpha(Theme.night, 0.86)
        }

        Loader {
            id: sheet

            readonly property var wanted: App.sheets[App.sheets.length - 1]

            visible: App.notice === null
            enabled: visible
            focus: visible && wanted !== undefined
            onWantedChanged: setSource(wanted ? `screens/${wanted.screen}.qml` : "", wanted?.properties ?? {})
        }

        Loader {
            active: App.notice !== null
            focus: active
            source: active ? "screens/Notice.qml" : ""
        }

        Loader {
            active: !Table.solo
            source: active ? "screens/Alerts.qml" : ""
        }

        // Once it is loaded it stays, so that leaving a table fades the music out.
        Loader {
            readonly property bool wanted: !!Table.room

            onWantedChanged: if (wanted) source = "screens/Music.qml"
        }

        Toast {
            id: toast
        }

        Announcer {}

        FocusKeeper {
            // During a match, leave nothing focused between turns, so that an extra Enter does nothing.
            active: stage.showing !== "Match"
        }
    }
}
