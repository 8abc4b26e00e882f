import QtQuick
import Yomiai

// A message board's posts, or cells copied from a sheet.
Sheet {
    id: root

    title: App.tr("league.paste")
    panelWidth: 1000
    panelHeight: 680

    Connections {
        target: LeagueDesk

        function onTaken() {
            App.sheets = App.sheets.slice(0, -1).concat([{ screen: "league/Inbox", properties: {} }]);
        }
    }

    Rectangle {
        width: parent.width
        height: parent.height - 76
        radius: 12
        color: Theme.night
        border.width: 2
        border.color: posts.activeFocus ? Theme.gold : Theme.line

        Label {
            anchors.fill: parent
            anchors.margins: 14
            visible: !posts.length && !posts.preeditText
            text: App.tr("league.paste_how")
            color: Theme.mist
            verticalAlignment: Text.AlignTop
            wraps: true
        }

        Flickable {
            id: page

            anchors.fill: parent
            anchors.margins: 14
            contentHeight: posts.height
            clip: true
            boundsBehavior: Flickable.StopAtBounds

            TextEdit {
                id: posts

                objectName: "posts"
                width: page.width
                height: Math.max(page.height, implicitHeight)
                focus: true
                activeFocusOnTab: true
                textFormat: TextEdit.PlainText
                wrapMode: TextEdit.Wrap
                color: Theme.paper
                selectionColor: Theme.line
                font.family: Theme.font
                font.pixelSize: 19
                Accessible.role: Accessible.EditableText
                Accessible.name: root.title
                KeyNavigation.priority: KeyNavigation.BeforeItem
                KeyNavigation.tab: fromClipboard
                onCursorRectangleChanged: page.contentY = Math.min(cursorRectangle.y, Math.max(page.contentY, cursorRectangle.y + cursorRectangle.height - page.height))
            }
        }
    }

    Button {
        id: fromClipboard

        objectName: "fromClipboard"
        anchors.bottom: parent.bottom
        height: 60
        text: App.tr("league.from_clipboard")
        onClicked: posts.paste()
    }

    Button {
        objectName: "take"
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        main: true
        text: App.tr("league.take")
        onClicked: LeagueDesk.enterPosts(posts.text)
    }
}
