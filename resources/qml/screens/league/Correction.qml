import QtQuick
import Yomiai

// Corrects a wrestler's rank, age, injury or points. Only what was changed is sent.
Editing {
    id: root

    required property var wrestler
    property string age: wrestler.age
    property bool injured: wrestler.injured

    title: wrestler.name
    panelHeight: 560
    onSaving: LeagueDesk.correct(wrestler.name, rank.text, age === wrestler.age ? "" : age, injured, points.text === String(wrestler.points) ? "" : points.text)

    Captioned {
        id: rank

        objectName: "rank"
        y: 24
        width: 520
        focus: true
        label: App.tr("league.rank_field")
        placeholder: App.say(root.wrestler.rank)
        onAccepted: root.saving()
    }

    Captioned {
        id: points

        objectName: "points"
        x: 532
        y: 24
        width: 256
        label: App.tr("league.column.points")
        text: root.wrestler.points
        onAccepted: root.saving()
    }

    Choices {
        y: 104
        width: parent.width
        name: "age"
        titleWidth: 0
        values: ["rookie", "young", "prime", "seasoned", "veteran", "sage"]
        labels: values.map(age => App.tr(`sumo.age.${age}`))
        current: root.age
        onChosen: age => root.age = age
    }

    Choices {
        y: 168
        width: 390
        name: "injured"
        titleWidth: 0
        values: [false, true]
        labels: [App.tr("league.fit"), App.tr("sumo.age.injured")]
        current: root.injured
        onChosen: injured => root.injured = injured
    }

    Label {
        y: 232
        width: parent.width
        height: 60
        text: App.tr("league.correct_how")
        size: 18
        color: Theme.mist
        wraps: true
    }
}
