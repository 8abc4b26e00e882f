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
    // The step to highlight.
    readonly property string next: {
        if (status.open && (status.blocking || status.entered))
            return status.blocking ? "inbox" : "fight";
        if (status.unpublished)
            return LeagueDesk.site ? "publish" : status.unpublished;
        return status.open ? "paste" : "fight";
    }
    readonly property string undoing: App.tr(status.day === 1 ? "league.reopen" : status.open ? "league.undo_final" : "league.undo", status)

    function few(wrestlers: var): string {
        const names = wrestlers.map(wrestler => wrestler.name);
        return names.length > 4 ? App.tr("league.and_more", { names: names.slice(0, 3).join(App.words["list.comma"]), count: names.length - 3 }) : App.listed(names);
    }

    // What the organiser should know before entries close.
    function closingWords(): string {
        const asked = status.wrestlers.filter(wrestler => wrestler.unread);
        const leaving = status.wrestlers.filter(wrestler => wrestler.entry?.strategies.includes("1"));
        const missing = status.wrestlers.filter(wrestler => wrestler.master !== null && !wrestler.entry);
        return [
            status.blocking && App.sentences([{ key: "league.close_questions", args: { count: status.blocking } }, ...(asked.length ? [{ key: "league.close_about", args: { names: few(asked) } }] : [])]),
            leaving.length && App.tr("league.retiring", { names: App.listed(leaving.map(wrestler => wrestler.name)) }),
            App.tr(missing.length ? "league.close_missing" : "league.close_sure", { names: few(missing) })
        ].filter(Boolean).join("\n");
    }

    function fight(days: int) {
        const desk = LeagueDesk, force = status.blocking > 0;
        if (status.open)
            App.confirm(closingWords(), App.tr(force ? "league.close_anyway" : "league.close"), () => desk.fight(days, force));
        else if (days > 1)
            App.confirm(App.tr("league.rest_sure"), App.tr("league.rest"), () => desk.fight(days, false));
        else
            desk.fight(days, false);
    }

    function undo() {
        const desk = LeagueDesk;
        App.confirm(App.tr(status.day === 1 ? "league.reopen_sure" : status.open ? "league.undo_final_sure" : "league.undo_sure", status), undoing, () => desk.undo());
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

        Row {
            spacing: 8

            Half {
                objectName: "announce"
                width: root.status.open ? 176 : 360
                text: App.tr("league.announce")
                onClicked: App.open("league/Announcement")
            }

            Half {
                objectName: "form"
                visible: root.status.open
                text: App.tr("league.form")
                onClicked: picker.pick("xlsx", true, LeagueDesk.saveForm, `${root.status.title} ${App.say(root.status.heading)}`)
            }
        }

        Grid {
            visible: root.status.open
            columns: 2
            spacing: 8

            Half {
                objectName: "paste"
                fill: root.next === "paste" ? Theme.vermilion : Theme.raised
                text: App.tr("league.paste")
                onClicked: App.open("league/Posts")
            }

            Half {
                objectName: "enterFile"
                text: App.tr("league.enter_file")
                onClicked: picker.pick("xlsx ods csv tsv txt zip", false, LeagueDesk.enterFile)
            }

            Half {
                objectName: "openInbox"
                fill: root.next === "inbox" ? Theme.vermilion : Theme.raised
                text: root.status.questions ? App.tr("league.inbox_questions", { count: root.status.questions }) : App.tr("league.inbox")
                onClicked: App.open("league/Inbox")
            }

            Half {
                objectName: "remind"
                text: App.tr("league.remind")
                onClicked: LeagueDesk.copy("reminder")
            }
        }

        Step {
            objectName: "fight"
            main: true
            fill: root.next === "fight" ? Theme.vermilion : Theme.raised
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

        Step {
            objectName: "undo"
            visible: root.status.can_undo
            size: 16
            icon: "replay"
            text: root.undoing
            onClicked: root.undo()
        }
    }

    Column {
        anchors.bottom: parent.bottom
        width: parent.width
        spacing: 8

        Step {
            objectName: "publish"
            fill: root.next === "publish" ? Theme.vermilion : Theme.raised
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
                fill: root.next === "banzuke" ? Theme.vermilion : Theme.raised
                text: App.tr("league.copy_banzuke")
                onClicked: LeagueDesk.copy("banzuke")
            }

            Button {
                objectName: "copyDay"
                width: root.status.open ? 176 : 360
                visible: root.status.day + root.status.played > 0
                size: 16
                fill: root.next === "day" ? Theme.vermilion : Theme.raised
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

    component Half: Step {
        width: 176
        size: 16
    }

    component Step: Button {
        width: root.width
        opacity: LeagueDesk.busy ? 0.6 : 1
    }
}
