pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// A stable's entries.
Entries {
    id: root

    property bool scouting: false

    Loader {
        active: root.bout !== null

        sourceComponent: Item {
            Recruit {
                x: 24
                editor: root
            }

            Digits {
                x: 322
                editor: root
            }

            Panel {
                x: 830
                width: 426
                height: 530

                Choices {
                    x: 12
                    y: 12
                    width: 402
                    height: 42
                    titleWidth: 0
                    name: "side"
                    values: ["strategies", "scouting"]
                    labels: values.map(value => App.tr(`sumo.edit.${value}`))
                    current: values[Number(root.scouting)]
                    onChosen: value => root.scouting = value === "scouting"
                }

                Strategies {
                    y: 60
                    visible: !root.scouting
                    editor: root
                }

                Scouting {
                    y: 60
                    visible: root.scouting
                    editor: root
                }
            }
        }
    }
}
