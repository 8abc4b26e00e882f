import QtQuick
import Yomiai

// A TV shows no secrets, so a household member without a phone is put on someone else's.
Sheet {
    id: root

    required property string name
    required property var request  // the join

    title: name
    panelWidth: 1200
    panelHeight: 350

    Seating {
        width: parent.width
        onPicked: beside => {
            const app = App;
            Table.send(Object.assign({ beside: beside }, root.request), reason => {
                if (!reason)
                    app.sheets = [];
            });
        }
    }
}
