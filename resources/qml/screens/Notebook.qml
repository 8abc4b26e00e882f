import QtQuick
import Yomiai

// The notebook's page on the rival who has just been played.
Sheet {
    id: root

    required property string game
    required property string rival
    readonly property RungRow rung: Rivals.ladders[game].find(step => step.rival === rival)

    title: App.tr("rivals.notebook")
    panelWidth: 940
    panelHeight: 540

    Face {
        y: 40
        size: 200
        face: root.rung.face
        mood: page.stage === "named" ? "shock" : page.stage === "missed" ? "happy" : "think"
    }

    NotebookPage {
        id: page

        x: 228
        width: parent.width - x
        height: 330
        game: root.game
        rung: root.rung
    }

    Button {
        objectName: "lastMatch"
        x: page.x
        anchors.bottom: parent.bottom
        width: 320
        height: 60
        visible: page.stage === "asking"
        icon: "eye"
        text: App.tr("notebook.watch")
        onClicked: MatchReview.watch(root.rung.lastMatch, 0)
    }

    Button {
        objectName: "done"
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        width: 300
        height: 60
        focus: true
        main: page.stage !== "asking"
        text: App.tr(main ? "ui.go_on" : "notebook.later")
        onClicked: root.close()
    }
}
