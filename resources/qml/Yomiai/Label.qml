import QtQuick

// All text goes through here, so that a name like <b> is never read as markup. It shrinks to fit its box.
Text {
    property real size: 20
    property bool bold: false
    property bool centred: false
    property bool wraps: false
    property bool grows: false  // wraps, and takes the height that it needs
    // Whether it has a box of its own for large text to fill. Without one, it would run into its neighbours.
    property bool boxed: false
    property real spacing: 1  // of lines, over the usual
    property bool built: false
    readonly property bool enlarging: Theme.largeText && text !== ""

    function findBox() {
        if (enlarging && !boxed)
            boxed = wraps || grows || width !== implicitWidth;
    }

    onEnlargingChanged: if (built) findBox()
    Component.onCompleted: {
        built = true;
        findBox();
    }
    color: Theme.paper
    textFormat: Text.PlainText
    font.family: Theme.font
    font.pixelSize: boxed ? Theme.enlarged(size) : size
    // A line grows about its middle, so that what lies below it stays put.
    topPadding: boxed && !wraps && !grows ? Math.round((size - Theme.enlarged(size)) * 0.7) : 0
    bottomPadding: topPadding
    lineHeight: spacing * Theme.leading
    font.weight: bold ? Font.Bold : Font.Medium
    fontSizeMode: grows ? Text.FixedSize : wraps ? Text.Fit : Text.HorizontalFit
    minimumPixelSize: Math.max(10, size * 0.62)
    elide: Text.ElideRight
    wrapMode: wraps || grows ? Text.Wrap : Text.NoWrap
    horizontalAlignment: centred ? Text.AlignHCenter : Text.AlignLeft
    verticalAlignment: Text.AlignVCenter
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
