import QtQuick
import Yomiai

// A long list, of which only what is seen is built. It keeps its place when its rows change.
ListView {
    id: root

    property int rows
    readonly property Item focused: Window.activeFocusItem

    function rowOf(item: Item): Item {
        return !item || item.parent === contentItem ? item : rowOf(item.parent);
    }

    function fit() {
        while (places.count < rows)
            places.append({ blank: 0 });
        if (places.count > rows)
            places.remove(rows, places.count - rows);
    }

    objectName: "rows"
    clip: true
    spacing: 4
    currentIndex: -1
    keyNavigationEnabled: false
    // Rows just out of sight are built at once, for Tab to reach. Cached ones would still be loading when a sheet closes.
    cacheBuffer: 0
    displayMarginBeginning: 200
    displayMarginEnd: 200
    boundsBehavior: Flickable.StopAtBounds
    model: ListModel {
        id: places
    }
    Accessible.role: Accessible.List
    Accessible.name: App.tr("ui.scroll")
    Keys.onPressed: event => {
        const distance = ({ [Qt.Key_PageUp]: 40 - height, [Qt.Key_PageDown]: height - 40 })[event.key] ?? 0;
        contentY = Math.max(originY, Math.min(originY + contentHeight - height, contentY + distance));
        event.accepted = distance !== 0;
    }
    Component.onCompleted: fit()
    onRowsChanged: fit()
    onFocusedChanged: {
        const row = rowOf(focused);
        if (row)
            contentY = Math.min(row.y, Math.max(contentY, row.y + row.height - height));
    }

    Rectangle {
        parent: root
        x: root.width - 6
        y: root.visibleArea.yPosition * (root.height - 20)
        width: 6
        height: root.visibleArea.heightRatio * (root.height - 20) + 20
        visible: root.contentHeight > root.height
        radius: 3
        color: Theme.mist

        MouseArea {
            anchors.fill: parent
            anchors.margins: -8
            preventStealing: true
            onPositionChanged: event => root.positionViewAtIndex(Math.max(0, Math.min(0.999, mapToItem(root, 0, event.y).y / root.height)) * root.count, ListView.Center)
        }
    }
}
