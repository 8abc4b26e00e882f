pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// Adds someone who has no phone: their name and face, what they need, and where they will play.
Sheet {
    id: root

    readonly property var taken: Table.room?.people.filter(person => !person.left).map(person => person.face) ?? []
    readonly property var unworn: Shell.faces.filter(free => !taken.includes(free))
    property string name
    // Suggest a face that no absent household member has either: children find themselves by their faces.
    property string face: unworn.find(free => !Table.household.some(member => member.face === free)) ?? unworn[0] ?? Shell.faces[0]
    property string language: App.ownWords.language
    property bool help: false
    property bool guest: false
    property var problem: null

    function join(beside) {
        const request = { type: "join", new: true, name: field.text || field.placeholder, face: face, help: help, language: language, guest: guest, beside: beside };
        Table.send(request, reason => root?.answered(reason, beside));
    }

    function answered(reason, beside): bool {
        const app = App, table = Table, known = reason?.key === "refuse.name_known" ? reason.args : null;
        if (!reason) {
            app.sheets = [];
        } else if (!known) {
            problem = reason;
        } else if (Table.you.people.some(held => held.profile === known.profile)) {
            problem = { key: "refuse.name_taken", args: known };
        } else {
            const request = { type: "join", profile: known.profile, help: help, beside: beside };
            app.keep({ name: field.text, face: face, help: help, language: language });
            app.confirm(app.tr("profile.known", { name: known.name }), app.tr("profile.done"), () => table.send(request, refusal => {
                if (!refusal)
                    app.sheets = [];
            }));
        }
        return true;
    }

    title: App.tr("lobby.add_here")
    panelWidth: 1200
    panelHeight: 680

    Face {
        y: -8
        size: 124
        face: root.face
        mood: root.problem ? "shock" : "happy"
    }

    Field {
        id: field

        objectName: "name"
        label: App.tr("profile.name_field")
        x: 144
        width: parent.width - x
        height: 64
        size: 30
        focus: true
        text: root.name
        placeholder: App.tr(`face.${root.face}`)
        onAccepted: seating.usual()
        onEdited: root.problem = null
    }

    Label {
        objectName: "problem"
        x: 150
        y: 66
        width: parent.width - x
        height: 70
        text: root.problem ? App.say(root.problem) : App.tr("profile.hint")
        size: 24
        spacing: 0.9
        color: root.problem ? Theme.loss : Theme.mist
        wraps: true
    }

    Row {
        y: 140
        spacing: 4

        Repeater {
            model: Shell.faces

            Pressable {
                id: choice

                required property string modelData

                objectName: `face.${modelData}`
                width: 1132 / Shell.faces.length - 4
                height: 76
                label: App.tr(`face.${modelData}`)
                selected: modelData === root.face
                opacity: root.taken.includes(modelData) ? 0.35 : 1
                onClicked: root.face = modelData

                Face {
                    anchors.centerIn: parent
                    size: 60
                    face: choice.modelData
                    mood: choice.selected ? "happy" : "calm"
                }
            }
        }
    }

    Button {
        objectName: "littleHelp"
        y: 232
        width: 800
        radius: 12
        icon: root.help ? "tick" : "leaf"
        text: App.tr("may.help")
        selected: root.help
        onClicked: root.help = !root.help
    }

    Button {
        objectName: "guest"
        x: 812
        y: 232
        width: 316
        radius: 12
        icon: root.guest ? "tick" : ""
        text: App.tr("door.guest")
        selected: root.guest
        onClicked: root.guest = !root.guest
    }

    Choices {
        y: 292
        width: 600
        name: "reads"
        title: App.tr("person.reads")
        values: ["en", "ja"]
        labels: values.map(value => App.tr(`settings.language.${value}`))
        current: root.language
        onChosen: language => root.language = language
    }

    Seating {
        id: seating

        y: 356
        width: parent.width
        onPicked: beside => root.join(beside)
    }
}
