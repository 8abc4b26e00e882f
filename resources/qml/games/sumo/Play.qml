import QtQuick
import Yomiai

// A family basho has screens of its own. The other formats share Basho.qml.
Loader {
    focus: true
    source: Table.match.view.duel ? "Duels.qml" : "Basho.qml"
}
