pragma Singleton
import QtQuick
import Backend

QtObject {
    id: theme

    readonly property color night: "#141A2E"
    readonly property color panel: "#212A47"
    readonly property color raised: "#323E68"
    readonly property color line: "#55639A"
    readonly property color paper: "#F5EEDC"
    readonly property color mist: "#B4BEE0"
    readonly property color vermilion: "#C8431D"
    readonly property color gold: "#F0C04A"
    readonly property color gain: "#62D6A2"
    readonly property color loss: "#FF9678"

    property string font: {
        const installed = Qt.fontFamilies();
        const wanted = ["M PLUS 1", "Hiragino Sans", "Yu Gothic UI", "Meiryo UI", "Noto Sans CJK JP"];
        return wanted.find(family => installed.includes(family)) ?? Application.font.family;
    }

    // Screens are spaced for the lines of M PLUS 1, at 1.45 em. Hiragino's are 1.0 em, as Qt measures them.
    readonly property FontMetrics metrics: FontMetrics {
        font.family: theme.font
        font.pixelSize: 1000
    }
    readonly property real leading: Math.round(144800 / metrics.height) / 100

    // Screens are laid out on 1280×720, and scaled by this to fill the window.
    property real zoom: 1
    readonly property bool moving: !Preferences.reducedMotion
    readonly property bool largeText: Preferences.largeText || App.helped
    // A focus ring is shown once a key has been used, and hidden again by a click.
    property bool keyboard: false

    readonly property var botTints: ["#FFCE3D", "#5588F5", "#F75F58", "#35D0C5", "#FF9438", "#A87CF2", "#7DD14E", "#FF8CC9"]
    readonly property var faceTints: ({
            cat: "#58B7F0", bear: "#BC8350", rabbit: "#FFA6D2", frog: "#7AD255", panda: "#FAF8F6", dog: "#EFCB90",
            pig: "#FFAE9A", koala: "#A9B7C4", monkey: "#B5573A", lion: "#FFD24D", mouse: "#B9A2F5",
            penguin: "#3D6BDB", tiger: "#FF922E", sheep: "#FFF5DF", dragon: "#2CCDB4", octopus: "#F95C5C"
        })

    function tint(face: string): color {
        return faceTints[face] ?? botTints[Number(face.split("-")[1])] ?? mist;
    }

    // Raises a text size to at least 24 px (of 720) at a family's table, which is read from a sofa.
    function legible(size: real): real {
        return Table.solo ? size : Math.max(size, 24);
    }

    // Small text gains a quarter. Headings are large already.
    function enlarged(size: real): real {
        return largeText ? Math.max(size, Math.min(size * 1.25, 26)) : size;
    }

    // Returns an animation's duration: shorter at a fast pace, and 0 when motion is reduced.
    function ms(full: real): int {
        return moving ? full / (Table.fast ? 1.6 : 1) : 0;
    }
}
