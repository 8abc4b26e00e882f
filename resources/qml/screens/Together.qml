pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// How to play together. A computer that has held a family night skips this, and opens a table as it did last time.
Sheet {
    id: root

    property bool asking: !TableLauncher.hostedLastTime()

    function host(stage: bool) {
        Preferences.setStage(stage);
        TableLauncher.host();
    }

    objectName: "togetherSheet"
    title: App.tr("home.together")
    panelWidth: 1160
    panelHeight: 600
    visible: asking
    Component.onCompleted: {
        Table.skippedChoice = !asking;
        if (!asking)
            TableLauncher.host();
        App.keep({ asking: true });
    }

    Row {
        spacing: 16

        Way {
            objectName: "tv"
            focus: true
            fill: Theme.vermilion
            icon: "screen"
            faces: ["bear", "rabbit", "frog"]
            onClicked: root.host(true)
        }

        Way {
            objectName: "host"
            icon: "people"
            faces: ["cat", "panda"]
            onClicked: root.host(false)
        }

        Way {
            objectName: "join"
            icon: "wifi"
            faces: ["penguin"]
            onClicked: App.open("Join")
        }
    }

    Row {
        anchors.bottom: parent.bottom
        spacing: 12

        Button {
            objectName: "album"
            height: 56
            size: 24
            icon: "crown"
            text: App.tr("album.title")
            onClicked: App.open("Album")
        }

        Button {
            objectName: "saved"
            height: 56
            visible: Overview.saved > 0
            size: 24
            icon: "clock"
            text: App.tr("home.saved", { count: Overview.saved })
            onClicked: App.open("Saved")
        }
    }

    component Way: Pressable {
        id: way

        property string icon
        property var faces

        width: 352
        height: 392
        radius: 20
        label: `${App.tr("together." + objectName)}. ${App.tr("together." + objectName + ".how")}`

        Art {
            anchors.horizontalCenter: parent.horizontalCenter
            y: 20
            name: `icons/${way.icon}`
            size: 84
        }

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            y: 108
            spacing: -8

            Repeater {
                model: way.faces

                Face {
                    required property string modelData

                    size: 76
                    face: modelData
                    mood: "happy"
                }
            }
        }

        Label {
            x: 12
            y: 196
            width: 328
            text: App.tr(`together.${way.objectName}`)
            size: 32
            color: "white"
            bold: true
            centred: true
        }

        Label {
            x: 16
            y: 250
            width: 320
            text: App.tr(`together.${way.objectName}.how`)
            size: 24
            color: "white"
            centred: true
            grows: true
        }
    }
}
