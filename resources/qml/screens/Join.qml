pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

Sheet {
    id: root

    // Every address of the table that was picked from the list.
    property var picked: null
    property var problem: null
    property string link
    property bool busy: false
    property bool knockAgain: false

    function knock() {
        knockAgain = busy;
        if (busy)
            return;
        busy = true;
        problem = null;
        Preferences.setAddress(address.text);
        TableLauncher.join(picked ?? [address.text], code.text);
    }

    title: App.tr("home.join")
    panelWidth: 1040
    panelHeight: 560
    Component.onCompleted: Nearby.look(true)
    Component.onDestruction: Nearby.look(false)

    Connections {
        target: TableLauncher

        function onTurnedAway(reason: string, link: string) {
            root.busy = false;
            root.problem = JSON.parse(reason);
            root.link = link;
            if (root.knockAgain)
                Qt.callLater(root.knock);
            if (root.problem.key.startsWith("refuse.code"))
                code.forceActiveFocus();
        }
    }

    Label {
        text: App.tr("join.nearby")
        color: Theme.mist
    }

    Label {
        y: 40
        width: 400
        visible: Nearby.tables.length === 0
        text: App.tr("join.looking")
        grows: true
    }

    Scroller {
        x: -6
        y: 34
        width: 430
        height: 320
        spacing: 8

        Repeater {
            model: Nearby.tables

            Button {
                required property NearbyRow modelData
                required property int index

                objectName: `found.${index}`
                width: 408
                height: 64
                radius: 14
                size: 21
                icon: "screen"
                text: App.tr("join.table", { name: modelData.name })
                selected: modelData.addresses[0] === address.text
                onClicked: {
                    root.picked = Array.from(modelData.addresses);
                    address.text = modelData.addresses[0];
                    root.knock();
                }
            }
        }
    }

    Button {
        objectName: "help"
        anchors.bottom: parent.bottom
        icon: "wifi"
        text: App.tr("lobby.help")
        onClicked: App.open("Help")
    }

    Column {
        x: 460
        width: parent.width - x
        spacing: 10

        Label {
            text: App.tr("join.address")
            color: Theme.mist
        }

        Field {
            id: address

            objectName: "address"
            width: parent.width
            focus: true
            label: App.tr("join.address")
            placeholder: App.tr("join.example")
            onEdited: root.picked = null
            onAccepted: root.knock()
            Component.onCompleted: {
                text = Preferences.address;
                selectAll();
            }
        }

        Label {
            text: App.tr("lobby.code")
            color: Theme.mist
        }

        Field {
            id: code

            objectName: "code"
            width: 200
            onAccepted: root.knock()
            label: App.tr("lobby.code")
        }

        Label {
            objectName: "problem"
            width: parent.width
            height: 130
            text: App.say(root.problem)
            size: 19
            color: root.problem?.key === "refuse.code_needed" ? Theme.gold : Theme.loss
            verticalAlignment: Text.AlignTop
            wraps: true
        }
    }

    Row {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        spacing: 12

        Button {
            objectName: "browser"
            height: 60
            visible: root.problem?.key === "refuse.version"
            text: App.tr("join.browser")
            onClicked: Qt.openUrlExternally(root.link)
        }

        Button {
            objectName: "knock"
            width: 240
            main: !root.busy
            size: 24
            text: App.tr(root.busy ? "join.busy" : "join.go")
            onClicked: root.knock()
        }
    }
}
