import QtQuick
import Yomiai

// What the strong rivals remember of the player in the game whose notebook is open, and how to stop them.
Sheet {
    id: root

    readonly property var habits: JSON.parse(Rivals.habitsFound) ?? []

    function forget(keepNew: bool) {
        const rivals = Rivals;
        if (rivals.remembering)
            App.confirm(App.tr(keepNew ? "rivals.forget_sure" : "rivals.off_sure"), App.tr(keepNew ? "rivals.forget" : "rivals.off"), () => rivals.forget(keepNew));
        else
            rivals.forget(keepNew);
    }

    title: App.tr("rivals.memory")
    panelWidth: 900
    panelHeight: 480

    Label {
        objectName: "memory"
        width: parent.width
        height: 280
        text: !Rivals.remembering ? App.tr("rivals.memory.off") : [App.tr("rivals.memory.how"), root.habits.map(habit => App.tr("habit.listed", { habit: habit })).join("\n") || App.tr("rivals.memory.none")].join("\n\n")
        size: 22
        verticalAlignment: Text.AlignTop
        wraps: true
    }

    Row {
        anchors.bottom: parent.bottom
        spacing: 12

        Button {
            objectName: "remember"
            width: 300
            focus: true
            selected: Rivals.remembering
            text: App.tr(`rivals.remember.${Rivals.remembering}`)
            onClicked: root.forget(!Rivals.remembering)
        }

        Button {
            objectName: "forget"
            width: 300
            visible: Rivals.remembering
            text: App.tr("rivals.forget")
            onClicked: root.forget(true)
        }
    }
}
