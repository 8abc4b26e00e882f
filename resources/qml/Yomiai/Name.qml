import QtQuick

// A person's name in a box. A long one shrinks to the size that a sofa needs, is then set narrower, and only then
// ends in "…".
Item {
    id: root

    property alias text: label.text
    property alias size: label.size
    property alias minimumPixelSize: label.minimumPixelSize
    property alias color: label.color
    property alias bold: label.bold
    property alias centred: label.centred
    property alias horizontalAlignment: label.horizontalAlignment
    readonly property real narrowest: 0.68
    readonly property real squeeze: Math.max(narrowest, Math.min(1, width / (smallest.advanceWidth + 2)))

    implicitWidth: (smallest.advanceWidth + 2) * size / minimumPixelSize
    implicitHeight: label.height

    TextMetrics {
        id: smallest

        text: label.text
        font.family: Theme.font
        font.weight: label.bold ? Font.Bold : Font.Medium
        font.pixelSize: label.minimumPixelSize
    }

    Label {
        id: label

        readonly property bool isName: true

        y: (root.height - height) / 2
        width: root.width / root.squeeze
        height: Math.round(1.45 * size)
        size: 24
        minimumPixelSize: Math.min(size, 24)
        bold: true
        transform: Scale { xScale: root.squeeze }
    }
}
