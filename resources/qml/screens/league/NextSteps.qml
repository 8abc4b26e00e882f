pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs
import Yomiai
import ".."

// Where the basho stands, and the organiser's steps in their order.
Item {
    id: root

    required property var status
    property real progress: 0

    function fight(days: int) {
        const desk = LeagueDesk, missing = status.expected - status.entered;
        const leaving = status.wrestlers.filter(wrestler => wrestler.entry?.strategies.includes("1")).map(wrestler => wrestler.name);
        const retiring = leaving.length ? `${App.tr("league.retiring", { names: App.listed(leaving) })}\n` : "";
        const unread = Array.from(new Set(status.wrestlers.filter(wrestler => wrestler.unread).map(wrestler => wrestler.name).concat(Array.from(desk.strangers()))));
        const doubts = unread.length ? `${App.tr("league.unread", { names: App.listed(unread.slice(0, 4)), count: unread.length })}\n` : "";
        if (status.open)
            App.confirm(retiring + doubts + App.tr(missing ? "league.close_missing" : "league.close_sure", { count: missing }), App.tr("league.close"), () => desk.fight(days));
        else if (days > 1)
            App.confirm(App.tr("league.rest_sure"), App.tr("league.rest"), () => desk.fight(days));
        else
            desk.fight(days);
    }

    function publishIn(folder: url) {
        const desk = LeagueDesk, place = Qt.url(String(folder)), foreign = desk.foreignFile(place);
        if (!Shell.fileExists(place))
            App.confirm(App.tr("league.site_gone", { path: desk.site }), App.tr("league.site_anew"), () => desk.publish(place, false));
        else if (foreign)
            App.confirm(App.tr("file.replace_sure", { name: foreign }), App.tr("file.replace"), () => desk.publish(place, true));
        else
            desk.publish(place, false);
    }

    Connections {
        target: LeagueDesk

        function onProgressed(share: real) {
            root.progress = share;
        }

        function onBusyChanged() {
            root.progress = 0;
        }
    }

    Column {
        width: parent.width
        spacing: 8

        Label {
            width: parent.width
            height: 32
            text: App.say(root.status.heading)
            size: 23
            bold: true
        }

        Label {
            objectName: "standing"
            width: parent.width
            height: 26
            text: LeagueDesk.busy ? App.tr("league.working") : App.tr(root.status.open ? "league.entered_of" : "league.day_of", root.status)
            size: 18
            color: Theme.gold
        }

        Rectangle {
            width: parent.width
            height: 8
            radius: 4
            color: Theme.night

            Rectangle {
                width: parent.width * (LeagueDesk.busy ? root.progress : root.status.open ? root.status.entered / Math.max(1, root.status.expected) : root.status.day / root.status.days)
                height: 8
                radius: 4
                color: Theme.gain
            }
        }

        Step {
            objectName: "enterFile"
            visible: root.status.open
            icon: "download"
            text: App.tr("league.enter_file")
            onClicked: picker.pick("xlsx ods csv tsv txt", false, LeagueDesk.enterFile)
        }

        Step {
            objectName: "paste"
            visible: root.status.open
            icon: "chat"
            text: App.tr("league.paste")
            onClicked: App.open("league/Posts")
        }

        Step {
            objectName: "remind"
            visible: root.status.open
            icon: "clock"
            text: App.tr("league.remind")
            onClicked: LeagueDesk.copy("reminder")
        }

        Step {
            objectName: "form"
            visible: root.status.open
            icon: "notebook"
            text: App.tr("league.form")
            onClicked: picker.pick("xlsx", true, LeagueDesk.saveForm)
        }

        Step {
            objectName: "fight"
            main: true
            size: 21
            icon: "play"
            text: root.status.open ? App.tr("league.close") : App.tr("league.fight", { day: root.status.day + 1 })
            onClicked: root.fight(1)
        }

        Step {
            objectName: "rest"
            visible: !root.status.open && root.status.days - root.status.day > 1
            icon: "skip"
            text: App.tr("league.rest")
            onClicked: root.fight(root.status.days)
        }
    }

    Column {
        anchors.bottom: parent.bottom
        width: parent.width
        spacing: 8

        Step {
            objectName: "publish"
            icon: "upload"
            text: App.tr(LeagueDesk.site ? "league.publish_again" : "league.publish")
            onClicked: LeagueDesk.site ? root.publishIn(LeagueDesk.siteUrl) : folders.open()
        }

        Row {
            visible: LeagueDesk.site !== ""
            spacing: 8

            Button {
                objectName: "openSite"
                width: 176
                size: 16
                text: App.tr("league.open_site")
                onClicked: Qt.openUrlExternally(`${LeagueDesk.siteUrl}/index.html`)
            }

            Button {
                objectName: "otherFolder"
                width: 176
                size: 16
                text: App.tr("league.other_folder")
                onClicked: folders.open()
            }
        }

        Row {
            spacing: 8

            Button {
                objectName: "copyBanzuke"
                width: root.status.played ? 176 : 360
                visible: root.status.open
                size: 16
                text: App.tr("league.copy_banzuke")
                onClicked: LeagueDesk.copy("banzuke")
            }

            Button {
                objectName: "copyDay"
                width: root.status.open ? 176 : 360
                visible: root.status.day + root.status.played > 0
                size: 16
                text: App.tr("league.copy_day")
                onClicked: LeagueDesk.copy("day")
            }
        }
    }

    FilePicker {
        id: picker
    }

    FolderDialog {
        id: folders

        objectName: "folders"
        onAccepted: root.publishIn(selectedFolder)
    }

    component Step: Button {
        width: root.width
        opacity: LeagueDesk.busy ? 0.6 : 1
    }
}
