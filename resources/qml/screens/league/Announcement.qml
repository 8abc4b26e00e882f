import QtQuick
import Yomiai

// What the site and every text to paste tell the masters.
Editing {
    id: root

    readonly property var status: JSON.parse(LeagueDesk.status)

    function oneLine(words: var): string {
        return (words ?? "").replace(/\n/g, " ");
    }

    title: App.tr("league.announce")
    panelHeight: 640
    onSaving: {
        const changes = {};
        for (const field of [deadline, since, address, notice])
            if (field.text !== oneLine(status[field.objectName]))
                changes[field.objectName] = field.text;
        LeagueDesk.announce(name.text, changes);
    }

    Captioned {
        id: deadline

        objectName: "deadline"
        y: 24
        width: 388
        visible: root.status.open
        focus: visible
        label: App.tr("league.deadline_field")
        placeholder: App.tr("league.deadline_example")
        text: root.status.deadline
        onAccepted: root.saving()
    }

    Captioned {
        id: since

        objectName: "since"
        x: 400
        y: 24
        width: 388
        visible: root.status.open
        label: App.tr("league.since_field")
        placeholder: App.tr("league.since_example")
        text: root.status.since ?? ""
        onAccepted: root.saving()
    }

    Captioned {
        id: address

        objectName: "address"
        y: root.status.open ? 118 : 24
        width: parent.width
        label: App.tr("league.address_field")
        text: root.status.address
        onAccepted: root.saving()
    }

    Captioned {
        id: notice

        objectName: "notice"
        y: address.y + 94
        width: parent.width
        focus: !root.status.open
        longest: 2000
        label: App.tr("league.notice_field")
        text: root.oneLine(root.status.notice)
        onAccepted: root.saving()
    }

    Captioned {
        id: name

        objectName: "title"
        y: notice.y + 94
        width: parent.width
        longest: 40
        label: App.tr("league.title_field")
        text: root.status.title
        onAccepted: root.saving()
    }
}
