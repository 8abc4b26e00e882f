pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// It is drawn before the app is loaded, so its bindings read only `Overview`. Its handlers may use anything.
FocusScope {
    id: root

    readonly property var cards: Overview.cards

    function host(stage: bool) {
        Preferences.setStage(stage);
        TableLauncher.host();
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
            model: root.cards.length

            GameCard {
                required property int index

                card: root.cards[index]
                main: !Overview.saved && game === Overview.favourite
                width: Math.min(520, 1176 / root.cards.length - 24)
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
            visible: Overview.mistakesDue > 0
            width: Math.min(implicitWidth, 250)
            icon: "replay"
            text: App.tr("puzzle.due", { count: Overview.mistakesDue })
            onClicked: Rivals.ownPuzzle()
        }

        Button {
            readonly property string standing: App.tr(`puzzle.daily.${Overview.daily}`)

            objectName: "daily"
            width: Math.min(implicitWidth, 330)
            icon: Overview.daily === "solved" ? "tick" : "bulb"
            fill: Overview.daily === "open" ? Theme.line : Theme.raised
            text: Overview.streak > 1 ? App.tr("puzzle.daily.streak", { label: standing, days: Overview.streak }) : standing
            onClicked: Rivals.dailyPuzzle()
        }
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 556
        spacing: 12

        Button {
            objectName: "resume"
            visible: Overview.saved > 0
            focus: visible
            width: Math.min(implicitWidth, 350)
            main: true
            icon: "play"
            text: App.tr("home.resume_game", { game: App.tr(Overview.latestGame ? `${Overview.latestGame}.name` : "lobby.title") })
            onClicked: TableLauncher.resume(TableLauncher.saved[0].key)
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
        label: `${App.tr("profile.who")} ${Overview.name}`
        onClicked: App.open(Profiles.household.length ? "Household" : "Profile")

        Face {
            x: 10
            y: 3
            size: 50
            face: Overview.face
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
            text: Overview.name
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
            visible: Overview.saved > 0
            icon: "clock"
            text: App.tr("home.saved", { count: Overview.saved })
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
