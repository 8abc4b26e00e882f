import QtQuick
import Yomiai

// A wrestler's name in a family basho, which is his owner's unless they have given him one.
Name {
    required property var wrestler

    text: App.say(wrestler?.name)
    size: 30
}
