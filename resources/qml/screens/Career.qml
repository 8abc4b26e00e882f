pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// All that can be done with one career.
Sheet {
    id: root

    required property string key
    readonly property CareerRow career: CareerList.careers.find(career => career.key === key) ?? null

    function handOver(member: int, name: string) {
        const list = CareerList, career = key;
        const holders = root.career.members.map(member => member.profile);
        const heirs = Profiles.household.filter(profile => !holders.includes(profile.key)).map(profile => ({ key: profile.key, name: profile.name, face: profile.face }));
        App.open("HandStable", { owner: name, held: holders[member] !== "", heirs: heirs, then: heir => list.handOver(career, member, heir ?? "") });
    }

    function pick(suffix: string, saving: bool, action: var) {
        const career = key;
        picker.pick(suffix, saving, file => action(career, file));
    }

    title: career?.title ?? ""
    panelWidth: 980
    panelHeight: 560

    Label {
        width: 440
        visible: !stables.visible
        text: App.tr("refuse.career_busy")
        color: Theme.mist
        grows: true
    }

    Scroller {
        id: stables

        width: 450
        height: 428
        visible: !root.career?.table
        spacing: 8

        Button {
            objectName: "share"
            width: 428
            focus: true
            main: true
            size: 20
            icon: "screen"
            text: App.tr("home.together")
            onClicked: CareerList.share(root.key)
        }

        Label {
            width: 428
            visible: root.career?.members.length > 0
            text: App.tr("career.stables")
            size: 17
            color: Theme.mist
        }

        Repeater {
            model: root.career?.members ?? []

            Button {
                required property MemberRow modelData
                required property int index

                objectName: `member.${index}`
                width: 428
                icon: modelData.profile ? "swap" : "bot"
                text: App.tr(modelData.profile ? "career.stable_of" : "career.stable_free", { name: modelData.name })
                onClicked: root.handOver(index, modelData.name)
            }
        }
    }

    Column {
        x: 470
        y: 6
        spacing: 8

        Button {
            objectName: "exportTo"
            width: 436
            icon: "upload"
            text: App.tr("career.exportTo")
            onClicked: root.pick("yomiai", true, CareerList.exportTo)
        }

        Button {
            objectName: "saveFigures"
            width: 436
            icon: "upload"
            text: App.tr("career.saveFigures")
            onClicked: root.pick("toml", true, CareerList.saveFigures)
        }

        Button {
            objectName: "loadFigures"
            width: 436
            icon: "download"
            text: App.tr("career.loadFigures")
            onClicked: root.pick("toml", false, CareerList.loadFigures)
        }

        Label {
            width: 436
            height: 120
            text: App.tr("career.figures_how")
            size: 17
            color: Theme.mist
            wraps: true
        }

        Button {
            objectName: "backups"
            width: 436
            icon: "clock"
            text: App.tr("career.backups")
            onClicked: Qt.openUrlExternally(CareerList.backups)
        }

        Button {
            objectName: "putAway"
            width: 436
            text: App.tr("saved.discard")
            onClicked: {
                const careers = CareerList, id = root.key, sure = App.tr("career.put_away_sure"), action = text, app = App;
                app.back();
                app.confirm(sure, action, () => careers.putAway(id));
            }
        }
    }

    FilePicker {
        id: picker
    }
}
