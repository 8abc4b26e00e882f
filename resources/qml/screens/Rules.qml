pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// A game's rulebook: its numbered pages from the catalogue, then the game's own gallery of rules or cards.
GamePage {
    id: root

    property int page: 1
    readonly property int pages: Object.keys(App.words).filter(key => key.startsWith(`${game}.book.`) && key.endsWith(".title")).length

    function titleOf(page: int): string {
        return App.tr(page > pages ? `${game}.gallery` : `${game}.book.${page}.title`);
    }

    tab: "rules"

    Column {
        spacing: 8

        Repeater {
            model: root.pages + 1

            Button {
                required property int index

                objectName: `page.${index + 1}`
                width: 270
                height: Math.min(52, 548 / (root.pages + 1) - 8)
                radius: 12
                size: 17
                focus: index === 0
                text: root.titleOf(index + 1)
                selected: root.page === index + 1
                onClicked: root.page = index + 1
            }
        }
    }

    Column {
        x: 306
        width: parent.width - x
        visible: root.page <= root.pages
        spacing: 16

        Label {
            text: root.titleOf(root.page)
            size: 28
            color: Theme.gold
            bold: true
        }

        Label {
            width: parent.width
            text: App.words[`${root.game}.book.${root.page}.body`] ?? ""
            size: text.length > (App.words.language === "ja" ? 170 : 300) ? 20 : 24
            spacing: 1.15
            grows: true
        }

        HouseRuling {
            width: parent.width
            text: App.words[`${root.game}.book.${root.page}.house`] ?? ""
        }
    }

    Loader {
        x: 306
        width: parent.width - x
        height: parent.height
        source: root.page > root.pages ? `../games/${root.game}/Gallery.qml` : ""
    }
}
