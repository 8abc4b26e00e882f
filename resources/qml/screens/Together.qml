import QtQuick
import Yomiai

// The ways to play with other people.
Sheet {
    id: root

    function host(stage: bool) {
        Preferences.setStage(stage);
        TableLauncher.host();
    }

    title: App.tr("home.together")
    panelWidth: 640
    panelHeight: 440

    Column {
        spacing: 16

        Button {
            objectName: "tv"
            width: 568
            focus: true
            main: true
            icon: "screen"
            text: App.tr("home.tv")
            onClicked: root.host(true)
        }

        Button {
            objectName: "host"
            width: 568
            height: 60
            icon: "people"
            text: App.tr("home.host")
            onClicked: root.host(false)
        }

        Button {
            objectName: "join"
            width: 568
            height: 60
            icon: "wifi"
            text: App.tr("home.join")
            onClicked: App.open("Join")
        }

        Button {
            objectName: "album"
            width: 568
            height: 60
            icon: "crown"
            text: App.tr("album.button")
            onClicked: App.open("Album")
        }
    }
}
