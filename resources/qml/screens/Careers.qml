pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

GamePage {
    id: root

    readonly property var careers: CareerList.careers.filter(career => [game, ""].includes(career.game))
    readonly property bool sharing: !Table.solo

    function start() {
        CareerList.start(game, name.text || name.placeholder);
        name.text = "";
    }

    function open(career: CareerRow) {
        const session = TableLauncher, list = CareerList, table = career.table, key = career.key;
        const newcomer = career.members.length > 0 && !career.members.some(member => member.profile === Profiles.key);
        if (table && sharing)
            App.confirm(App.tr("lobby.close_sure"), App.tr("home.resume"), () => session.resume(table));
        else if (table)
            TableLauncher.resume(table);
        else if (sharing)
            CareerList.share(key);
        else if (newcomer)
            App.confirm(App.tr("career.join_sure", { name: Profiles.name }), App.tr("career.join"), () => list.play(key));
        else
            CareerList.play(key);
    }

    tab: "careers"
    Component.onCompleted: CareerList.refresh()

    Label {
        anchors.centerIn: parent
        width: 800
        visible: root.careers.length === 0
        text: App.tr("career.about")
        size: 24
        centred: true
        grows: true
    }

    Scroller {
        width: parent.width
        height: 500
        spacing: 8

        Repeater {
            model: root.careers

            Panel {
                id: row

                required property CareerRow modelData
                required property int index

                width: 1136
                height: 80
                color: Theme.night
                border.color: modelData.key === Table.career?.id ? Theme.gold : Theme.raised

                Label {
                    x: 20
                    y: 8
                    width: 520
                    text: row.modelData.title
                    size: 24
                    bold: true
                }

                Label {
                    x: 20
                    y: 46
                    width: 520
                    text: App.tr("career.played", { count: row.modelData.played, who: App.listed(row.modelData.members.filter(member => member.profile).map(member => member.name)) })
                    size: 16
                    color: Theme.mist
                }

                Row {
                    x: row.width - width - 14
                    y: 16
                    spacing: 8

                    Button {
                        objectName: `career.${row.index}`
                        focus: row.index === 0
                        fill: Theme.line
                        icon: "play"
                        text: App.tr(row.modelData.table ? "home.resume" : root.sharing ? "career.bring" : "home.play")
                        onClicked: root.open(row.modelData)
                    }

                    Button {
                        objectName: `manage.${row.index}`
                        visible: !root.sharing
                        icon: "people"
                        text: App.tr("career.more")
                        onClicked: App.open("Career", { key: row.modelData.key })
                    }
                }
            }
        }
    }

    Row {
        anchors.bottom: parent.bottom
        spacing: 10

        Field {
            id: name

            objectName: "title"
            width: 540
            label: App.tr("career.title_field")
            placeholder: App.tr("career.untitled", { number: root.careers.length + 1 })
            onAccepted: root.start()
        }

        Button {
            objectName: "create"
            width: 300
            height: 56
            focus: main
            main: root.careers.length === 0
            size: 20
            icon: "plus"
            text: App.tr("career.new")
            onClicked: root.start()
        }

        Button {
            objectName: "import"
            width: 300
            height: 56
            icon: root.sharing && Table.career ? "close" : "download"
            text: App.tr(root.sharing && Table.career ? "career.none" : "career.import")
            onClicked: root.sharing && Table.career ? CareerList.share("") : picker.pick("yomiai", false, CareerList.importFrom)
        }
    }

    FilePicker {
        id: picker
    }
}
