import QtQuick
import Yomiai

// A family basho has screens of its own. The other formats share Basho.qml.
FocusScope {
    focus: true

    Loader {
        focus: true
        source: Table.match.view.duel ? "Duels.qml" : "Basho.qml"
    }

    CoachNote {
        // Outside the editor it lies along the top, where it hides no result.
        x: Table.asked ? 30 : 250
        y: Table.asked ? 610 : 3
        width: Table.asked ? 914 : 740
        height: Table.asked ? 96 : 64
    }
}
