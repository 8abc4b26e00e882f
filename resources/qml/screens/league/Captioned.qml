import QtQuick
import Yomiai

// A text field with its name above it.
Field {
    id: root

    size: 20

    Label {
        y: -30
        width: root.width
        height: 28
        text: root.label
        size: 17
        color: Theme.mist
    }
}
