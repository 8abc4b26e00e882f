pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// A name and a face: for a profile, or for someone at the table.
Sheet {
    id: root

    // −1 for a profile, or the id of someone at the table.
    property int person: -1
    property string key: Profiles.key
    property bool adding: false
    readonly property var others: person >= 0 ? Table.room?.people.filter(other => other.id !== person && !other.left) ?? [] : Profiles.household.filter(other => adding || other.key !== key)
    property string face: adding ? Shell.faces.find(free => !others.some(other => other.face === free)) ?? Shell.faces[0] : Profiles.face
    property string name: adding || !key ? "" : Profiles.name
    property bool joining: false  // they sit down at the table afterwards
    property var problem: null

    function submit() {
        if (person < 0)
            return answered(JSON.parse(adding ? Profiles.add(field.text, face) : Profiles.rename(key, field.text, face)));
        Table.send({ type: "edit", person: person, watching: Table.person(person)?.watching ?? false, name: field.text || field.placeholder, face: face }, reason => root?.answered(reason));
    }

    function answered(reason) {
        problem = reason;
        if (!reason && joining)
            Table.sitDown();
        if (!reason && adding)
            App.sheets = [];
        else if (!reason)
            App.back();
        return true;
    }

    title: App.tr(adding ? "profile.add" : joining ? "profile.who" : "profile.title")

    Face {
        size: 130
        face: root.face
        mood: root.problem ? "shock" : "happy"
    }

    Field {
        id: field

        objectName: "name"
        label: App.tr("profile.name_field")
        x: 160
        y: 24
        width: parent.width - x
        height: 64
        size: 30
        focus: true
        text: root.name
        placeholder: App.tr(`face.${root.face}`)
        onAccepted: root.submit()
        onEdited: root.problem = null
        Component.onCompleted: selectAll()
    }

    Label {
        objectName: "problem"
        x: 166
        y: 88
        width: parent.width - x
        height: 68
        wraps: true
        spacing: 0.9
        text: root.problem ? App.say(root.problem) : App.tr("profile.hint")
        size: Theme.legible(17)
        color: root.problem ? Theme.loss : Theme.mist
    }

    Grid {
        y: 156
        columns: 8
        spacing: 9

        Repeater {
            model: Shell.faces

            Pressable {
                id: choice

                required property string modelData

                objectName: `face.${modelData}`
                width: 95
                height: 104
                label: App.tr(`face.${modelData}`)
                selected: modelData === root.face
                opacity: root.others.some(other => other.face === modelData) ? 0.35 : 1
                onClicked: root.face = modelData

                Face {
                    anchors.centerIn: parent
                    size: 80
                    face: choice.modelData
                    mood: choice.selected ? "happy" : "calm"
                }
            }
        }
    }

    Button {
        objectName: "done"
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        width: 340
        main: true
        text: App.tr("profile.done")
        onClicked: root.submit()
    }
}
