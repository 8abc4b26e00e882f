import QtQuick

// Someone to pick, by face and name.
Pressable {
    id: root

    property string face
    property string name
    property string note

    width: 132
    height: 140
    label: note ? `${name}: ${note}` : name

    Face {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 8
        size: root.note ? 74 : 88
        face: root.face
        mood: root.selected ? "happy" : "calm"
    }

    Name {
        x: 6
        y: root.note ? 82 : 100
        width: parent.width - 12
        height: 32
        text: root.name
        size: Theme.legible(19)
        minimumPixelSize: Theme.legible(12)
        bold: true
        centred: true
    }

    Label {
        x: 6
        y: 112
        width: parent.width - 12
        height: 22
        text: root.note
        size: 14
        color: Theme.mist
        centred: true
    }
}
