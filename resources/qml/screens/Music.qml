import QtQuick
import Backend
import Yomiai

// Chooses the music for what is on screen, and turns it down under a reveal, a pause or speech.
Item {
    id: root

    readonly property int hurrySeconds: 10
    readonly property real dipped: 0.5
    readonly property var deadline: Table.beat ? null : Table.you.deadline ?? null
    property bool hurrying: false

    readonly property string piece: {
        if (!Table.room || Table.show.closed || MatchReview.replaying)
            return "";
        if (Table.show.finale)
            return "finale";
        if (Table.screen === "Match")
            return hurrying ? `${Table.match.game}-hurry` : Table.match.game;
        return Table.solo ? "" : "lobby";
    }
    readonly property real level: Preferences.music / 100 * (Table.beat || Table.turn.pause || speech.running ? dipped : 1)

    function play() {
        Sounds.playMusic(piece, level);
    }

    objectName: "soundtrack"
    Component.onCompleted: Qt.callLater(play)
    onPieceChanged: Qt.callLater(play)
    onLevelChanged: Qt.callLater(play)
    onDeadlineChanged: {
        const calm = deadline === null ? Infinity : deadline - TableLink.hostTime() - hurrySeconds;
        hurrying = calm <= 0;
        hurry.stop();
        if (calm > 0 && calm < Infinity) {
            hurry.interval = 1000 * calm;
            hurry.start();
        }
    }

    Timer {
        id: hurry

        onTriggered: root.hurrying = true
    }

    // Not every system's voice says when it has finished, so this goes by the length of the words.
    Timer {
        id: speech
    }

    Connections {
        target: App

        function onNarrated(words: string) {
            if (!Preferences.readAloud)
                return;
            speech.interval = 500 + words.length * (App.words.language === "ja" ? 150 : 75);
            speech.restart();
        }
    }
}
