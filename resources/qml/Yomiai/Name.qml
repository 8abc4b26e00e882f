import QtQuick

// A person's name in a box. A long one shrinks to the size that a sofa needs, and then ends in "…".
Label {
    readonly property bool isName: true

    size: 24
    minimumPixelSize: Math.min(size, 24)
    bold: true
}
