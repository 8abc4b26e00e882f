pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

FocusScope {
    id: root

    readonly property SavedRow latest: Session.saved[0] ?? null

    function host(stage: bool) {
        Preferences.setStage(stage);
        Session.host();
    }

    objectName: "homeScreen"
    focus: true

    Row {
        x: 64
        y: 18
        spacing: 20

        Art {
            name: "logo"
            size: 104
        }

        Column {
            Row {
                spacing: 16

                Label {
                    text: "Yomiai"
                    size: 54
                    bold: true
                }

                Label {
                    y: 28
                    text: "読み合い"
                    size: 26
                    color: Theme.gold
                    bold: true
                }
            }

            Label {
                text: App.tr("home.tagline")
                color: Theme.mist
            }
        }
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 136
        spacing: 24

        Repeater {
            model: Games.keys

            GameCard {
                required property string modelData

                game: modelData
                main: !root.latest && game === Games.favourite
                width: Math.min(520, 1176 / Games.keys.length - 24)
            }
        }
    }

    // Midnight brings new puzzles.
    Timer {
        interval: 60000
        running: true
        repeat: true
        onTriggered: Rivals.refresh()
    }

    Row {
        x: 1216 - width
        y: 48
        spacing: 12

        Button {
            objectName: "mistakes"
            visible: Rivals.mistakesDue > 0
            width: Math.min(implicitWidth, 250)
            icon: "replay"
            text: App.tr("puzzle.due", { count: Rivals.mistakesDue })
            onClicked: Rivals.ownPuzzle()
        }

        Button {
            readonly property string standing: App.tr(`puzzle.daily.${Rivals.daily || "open"}`)

            objectName: "daily"
            width: Math.min(implicitWidth, 330)
            icon: Rivals.daily === "solved" ? "tick" : "bulb"
            fill: Rivals.daily === "open" ? Theme.line : Theme.raised
            text: Rivals.streak > 1 ? App.tr("puzzle.daily.streak", { label: standing, days: Rivals.streak }) : standing
            onClicked: Rivals.dailyPuzzle()
        }
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 556
        spacing: 12

        Button {
            objectName: "resume"
            visible: root.latest !== null
            focus: visible
            width: Math.min(implicitWidth, 350)
            main: true
            icon: "play"
            text: App.tr("home.resume_game", { game: App.tr(root.latest?.solo ? `${root.latest.game}.name` : "lobby.title") })
            onClicked: Session.resume(root.latest.key)
        }

        Button {
            objectName: "tv"
            height: 60
            size: 21
            icon: "screen"
            text: App.tr("home.tv")
            onClicked: root.host(true)
        }

        Button {
            objectName: "host"
            height: 60
            size: 21
            icon: "people"
            text: App.tr("home.host")
            onClicked: root.host(false)
        }

        Button {
            objectName: "join"
            height: 60
            size: 21
            icon: "wifi"
            text: App.tr("home.join")
            onClicked: App.open("Join")
        }
    }

    Pressable {
        objectName: "profile"
        x: 32
        y: 640
        width: 290
        height: 56
        radius: 28
        label: `${App.tr("profile.who")} ${Profiles.name}`
        onClicked: App.open(Profiles.household.length ? "Household" : "Profile")

        Face {
            x: 10
            y: 3
            size: 50
            face: Profiles.face
        }

        Label {
            x: 68
            y: 3
            width: 172
            height: 20
            text: App.tr("profile.who")
            size: 13
            color: Theme.mist
        }

        Label {
            x: 68
            y: 20
            width: 172
            height: 32
            text: Profiles.name
            bold: true
        }

        Art {
            x: 248
            y: 16
            name: "icons/people"
        }
    }

    Row {
        x: 1248 - width
        y: 644
        spacing: 12

        Button {
            objectName: "progress"
            icon: "chart"
            text: App.tr("home.progress")
            onClicked: App.open("Progress")
        }

        Button {
            objectName: "album"
            icon: "crown"
            text: App.tr("album.button")
            onClicked: App.open("Album")
        }

        Button {
            objectName: "saved"
            visible: Session.saved.length > 0
            icon: "clock"
            text: App.tr("home.saved", { count: Session.saved.length })
            onClicked: App.open("Saved")
        }

        Button {
            objectName: "language"
            text: App.tr("home.other_language")
            onClicked: Preferences.setLanguage(App.words.language === "ja" ? "en" : "ja")
        }

        Button {
            objectName: "settings"
            icon: "gear"
            label: App.tr("home.settings")
            onClicked: App.open("Settings")
        }

        Button {
            objectName: "quit"
            icon: "close"
            label: App.tr("home.quit")
            onClicked: Shell.quit()
        }
    }
}
