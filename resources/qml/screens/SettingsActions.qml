import QtQuick
import Yomiai

// The buttons beside Settings' title.
Row {
    spacing: 10

    Button {
        objectName: "retryDriver"
        visible: Troubleshooting.driverFailed
        text: App.tr("crash.retry")
        onClicked: Troubleshooting.retryDriver()
    }

    Button {
        objectName: "saveReport"
        text: App.tr("crash.report")
        onClicked: picker.pick("txt", true, Troubleshooting.saveReport)

        FilePicker {
            id: picker
        }
    }

    Button {
        objectName: "quit"
        text: App.tr("settings.quit")
        onClicked: Shell.quit()
    }
}
