import QtQuick
import Yomiai

Sheet {
    title: App.tr("home.settings")
    titleWidth: 160
    panelHeight: 690

    Column {
        width: parent.width
        spacing: 11

        Choices {
            width: parent.width
            name: "language"
            title: App.tr("settings.language")
            values: ["system", "en", "ja"]
            current: Preferences.language
            labels: values.map(value => App.tr(`settings.language.${value}`))
            onChosen: value => Preferences.setLanguage(value)
        }

        Choices {
            width: parent.width
            name: "volume"
            title: App.tr("settings.volume")
            values: [0, 25, 50, 75, 100]
            current: Preferences.volume
            labels: values.map(value => value ? `${value}%` : App.tr("settings.volume.off"))
            onChosen: value => {
                Preferences.setVolume(value);
                App.sound("coin");
            }
        }

        Choices {
            width: parent.width
            name: "music"
            title: App.tr("settings.music")
            values: [0, 25, 50, 75, 100]
            current: Preferences.music
            labels: values.map(value => value ? `${value}%` : App.tr("settings.volume.off"))
            onChosen: value => Preferences.setMusic(value)
        }

        Choices {
            width: parent.width
            name: "pace"
            title: App.tr("settings.pace")
            values: ["slow", "normal", "fast", "brief"]
            current: Table.room?.setup.pace ?? Preferences.pace
            labels: values.map(value => App.tr(`settings.pace.${value}`))
            onChosen: value => Table.setPace(value)
        }

        Choices {
            width: parent.width
            name: "motion"
            title: App.tr("settings.motion")
            values: ["full", "reduced"]
            current: Theme.moving ? "full" : "reduced"
            labels: values.map(value => App.tr(`settings.motion.${value}`))
            onChosen: value => Preferences.setReducedMotion(value === "reduced")
        }

        Choices {
            width: parent.width
            name: "text"
            title: App.tr(App.helped ? "settings.text_helped" : "settings.text")
            values: ["normal", "large"]
            enabled: !App.helped
            current: Theme.largeText ? "large" : "normal"
            labels: values.map(value => App.tr(`settings.text.${value}`))
            onChosen: value => Preferences.setLargeText(value === "large")
        }

        Choices {
            width: parent.width
            name: "aloud"
            title: App.tr("settings.aloud")
            values: [false, true]
            current: Preferences.readAloud
            labels: values.map(value => App.tr(`settings.aloud.${value}`))
            onChosen: value => {
                Preferences.setReadAloud(value);
                App.narrated(App.tr("home.tagline"));
            }
        }

        Choices {
            width: parent.width
            name: "remarks"
            title: App.tr("settings.remarks")
            values: [true, false]
            current: Preferences.remarks
            labels: values.map(value => App.tr(`settings.remarks.${value}`))
            onChosen: value => Preferences.setRemarks(value)
        }
    }

    SettingsActions {
        anchors.right: parent.right
        y: -72
    }

    Connections {
        target: Voice

        function onUnavailable() {
            App.toasted({ key: "settings.aloud.none" });
        }
    }

    Label {
        anchors.bottom: parent.bottom
        width: parent.width
        text: `${App.tr("settings.keys")}\n${App.tr("settings.version", { version: Shell.version })}`
        size: 16
        spacing: 1.3
        color: Theme.mist
        centred: true
    }
}
