import QtQuick
import Yomiai

Pressable {
    id: root

    property string level
    readonly property bool mixed: level === "mixed"

    objectName: `level.${level}`
    width: 141
    height: 140
    fill: selected ? Theme.line : Theme.raised
    label: `${App.tr("level." + level)}: ${App.tr("level." + level + ".about")}`

    Face {
        x: 14
        y: 22
        visible: root.mixed
        face: "master-1"
        size: 58
    }

    Face {
        x: root.mixed ? 66 : 32
        y: root.mixed ? 22 : 6
        face: root.mixed ? "easy-0" : `${root.level}-${[0, 3, 4, 5][Shell.levels.indexOf(root.level)]}`
        mood: root.selected ? "happy" : "calm"
        size: root.mixed ? 58 : 76
    }

    Label {
        y: Table.solo ? 82 : 76
        width: parent.width
        text: App.tr(`level.${root.level}`)
        size: Theme.legible(20)
        bold: true
        centred: true
    }

    Label {
        y: Table.solo ? 110 : 105
        width: parent.width
        text: App.tr(`level.${root.level}.about`)
        size: Theme.legible(15)
        centred: true
    }
}
