import QtQuick
import Yomiai

// How good a choice was, by its colour and its word.
Rectangle {
    id: root

    property string mark: "best"
    readonly property string word: App.tr(`mark.${mark}`)

    width: 92
    height: 28
    radius: 14
    color: ({ best: Theme.gain, good: "#B5E39A", loose: Theme.gold, miss: Theme.loss })[mark]

    Label {
        anchors.fill: parent
        anchors.margins: 3
        text: root.word
        size: 15
        color: Theme.night
        bold: true
        centred: true
    }
}
