import QtQuick
import Yomiai

// A name of up to 20 characters, on two lines if it needs them, and never too small for the sofa.
Label {
    required property var wrestler

    text: App.say(wrestler?.name)
    size: 30
    minimumPixelSize: 24
    spacing: 0.8
    bold: true
    wraps: true
}
