import QtQuick
import Yomiai

Rectangle {
    width: 330
    height: 490
    radius: 20
    color: Theme.paper

    Timer {
        running: true
        interval: 4000
        repeat: true
        onTriggered: HostAddress.refresh()
    }

    Label {
        x: 8
        y: 4
        width: 314
        height: 70
        text: HostAddress.offline ? App.tr("lobby.offline") : App.caption([{ key: "lobby.scan" }])
        size: HostAddress.offline || App.otherWords ? 24 : 30
        spacing: 0.88
        color: HostAddress.offline ? Theme.vermilion : Theme.night
        bold: true
        centred: true
        wraps: true
    }

    Image {
        objectName: "qr"
        x: 20
        y: 72
        width: 290
        height: 290
        source: HostAddress.qr
        Accessible.role: Accessible.Graphic
        Accessible.name: App.tr("lobby.scan")
    }

    Label {
        objectName: "address"
        x: 8
        y: 358
        width: 314
        text: HostAddress.address
        size: 26
        color: Theme.night
        bold: true
        centred: true
    }

    Label {
        y: 392
        width: parent.width
        text: App.tr("lobby.code")
        size: 24
        color: Theme.night
        centred: true
    }

    Label {
        objectName: "code"
        y: 414
        width: parent.width
        text: Table.room?.code ?? ""
        size: 52
        font.letterSpacing: 6
        color: "#B23815"
        bold: true
        centred: true
    }

    Button {
        objectName: "another"
        y: parent.height + 8
        width: parent.width
        visible: HostAddress.hasOthers
        icon: "swap"
        text: App.tr("lobby.another")
        onClicked: {
            HostAddress.another();
            App.toasted({ key: "lobby.adapter", args: { adapter: HostAddress.adapter } });
        }
    }
}
