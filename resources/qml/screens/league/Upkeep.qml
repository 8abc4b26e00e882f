pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import ".."

// The league's figures and its files.
Scroller {
    id: root

    required property var status
    readonly property bool early: status.open && status.entered === 0
    property bool now: false

    spacing: 12

    Label {
        width: 780
        text: App.tr("league.figures_how")
        color: Theme.mist
        grows: true
    }

    Choices {
        width: 780
        visible: root.early
        name: "figuresNow"
        titleWidth: 0
        values: [false, true]
        labels: [App.tr("league.figures_next"), App.tr("league.figures_now")]
        current: root.now
        onChosen: now => root.now = now
    }

    Row {
        spacing: 10

        Button {
            objectName: "saveFigures"
            width: 385
            text: App.tr("career.saveFigures")
            onClicked: picker.pick("toml", true, LeagueDesk.saveFigures, root.status.title)
        }

        Button {
            objectName: "loadFigures"
            width: 385
            text: App.tr("career.loadFigures")
            onClicked: {
                const desk = LeagueDesk, now = root.now && root.early;
                picker.pick("toml txt", false, file => desk.loadFigures(file, now));
            }
        }
    }

    Label {
        objectName: "coming"
        width: 780
        visible: root.status.coming.length > 0
        text: [App.tr("league.site.coming"), ...root.status.coming.map(App.say)].join("\n")
        color: Theme.gold
        grows: true
    }

    Label {
        width: 780
        topPadding: 20
        text: App.tr("league.files_how")
        color: Theme.mist
        grows: true
    }

    Row {
        spacing: 10

        Button {
            objectName: "export"
            width: 385
            icon: "upload"
            text: App.tr("career.exportTo")
            onClicked: picker.pick("yomiai", true, LeagueDesk.exportTo, root.status.title)
        }

        Button {
            objectName: "backups"
            width: 385
            text: App.tr("career.backups")
            onClicked: Qt.openUrlExternally(CareerList.backups)
        }
    }

    Button {
        objectName: "putAway"
        width: 385
        icon: "close"
        text: App.tr("league.put_away")
        onClicked: {
            const desk = LeagueDesk, app = App;
            App.confirm(App.tr("league.put_away_sure"), text, () => {
                desk.putAway();
                app.sheets = app.sheets.filter(sheet => sheet.screen !== "league/Desk");
            });
        }
    }

    FilePicker {
        id: picker
    }
}
