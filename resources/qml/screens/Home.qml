pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// It is drawn before the app is loaded, so its bindings read only `Overview`. Its handlers may use anything.
FocusScope {
    id: root

    readonly property var cards: Overview.cards

    objectName: "homeScreen"
    focus: true

    Row {
        x: 64
        y: 16
        spacing: 18

        Art {
            name: "logo"
            size: 88
        }

        Column {
            y: -6

            Row {
                spacing: 16

                Label {
                    text: "Yomiai"
                    size: 46
                    bold: true
                }

                Label {
                    y: 22
                    text: "読み合い"
                    size: 24
                    color: Theme.gold
                    bold: true
                }
            }

            Label {
                text: App.tr("home.tagline")
                size: 19
                color: Theme.mist
            }
        }
    }

    Pressable {
        objectName: "together"
        x: 64
        y: 122
        width: 1152
        height: 104
        radius: 24
        fill: Theme.vermilion
        focus: !Overview.saved
        label: App.tr("home.together")
        onClicked: App.open("Together")

        Row {
            x: 24
            y: 14
            spacing: -14

            Repeater {
                model: ["bear", "rabbit", "frog", "cat"]

                Face {
                    required property string modelData

                    size: 76
                    face: modelData
                    mood: "happy"
                }
            }
        }

        Label {
            x: 310
            y: 8
            width: 740
            height: 54
            text: App.tr("home.together")
            size: 38
            color: "white"
            bold: true
        }

        Label {
            x: 310
            y: 60
            width: 740
            text: App.tr("home.together_how")
            color: "white"
        }

        Art {
            x: 1076
            y: 30
            name: "icons/next"
            size: 44
        }
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 246
        spacing: 24

        Repeater {
            model: root.cards.length

            GameCard {
                required property int index

                card: root.cards[index]
                width: Math.min(520, 1176 / root.cards.length - 24)
            }
        }
    }

    // Midnight brings new puzzles.
    Timer {
        interval: 60000
        running: true
        repeat: true
        onTriggered: Training.refresh()
    }

    Button {
        readonly property string standing: App.tr(`puzzle.daily.${Overview.daily}`)

        objectName: "daily"
        x: 1216 - width
        y: 34
        width: Math.min(implicitWidth, 460)
        height: 54
        size: 20
        icon: Overview.daily === "solved" ? "tick" : "bulb"
        fill: Overview.daily === "open" ? Theme.line : Theme.raised
        text: Overview.streak > 1 ? App.tr("puzzle.daily.streak", { label: standing, days: Overview.streak }) : standing
        onClicked: Training.dailyPuzzle()
    }

    Pressable {
        objectName: "profile"
        x: 64
        y: 644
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

    Button {
        objectName: "resume"
        x: 456
        y: 644
        width: 368
        height: 56
        visible: Overview.saved > 0
        focus: visible
        size: 20
        fill: Theme.line
        icon: "clock"
        text: App.tr("home.resume_game", { game: App.tr(Overview.latestGame ? `${Overview.latestGame}.name` : "lobby.title") })
        onClicked: TableLauncher.resume(TableLauncher.saved[0].key)
    }

    Row {
        x: 1216 - width
        y: 644
        spacing: 12

        Button {
            objectName: "language"
            height: 56
            text: App.tr("home.other_language")
            onClicked: Preferences.setLanguage(App.words.language === "ja" ? "en" : "ja")
        }

        Button {
            objectName: "settings"
            height: 56
            icon: "gear"
            text: App.tr("home.settings")
            onClicked: App.open("Settings")
        }
    }
}
