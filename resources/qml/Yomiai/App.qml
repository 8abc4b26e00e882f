pragma Singleton
import QtQuick
import Backend
import "../../web/words.mjs" as Words

// The user's language, and the sheets that are open.
QtObject {
    id: app

    property bool helped: false  // whoever is at this screen has a little help
    readonly property var words: helped ? Words.simplified(JSON.parse(Shell.words)) : JSON.parse(Shell.words)
    readonly property var otherWords: Preferences.bothLanguages ? JSON.parse(Shell.otherWords) : null
    readonly property var notice: JSON.parse(Shell.notice)
    // The sheets that a review or a replay was opened from, which come back with Home.
    property var leftBehind: []

    // What lies over the home screen or the table, bottom first: each is a screen's name and its properties.
    property var sheets: []

    readonly property Connections errands: Connections {
        target: Shell

        function onToasted(message: string) {
            app.toasted(JSON.parse(message));
        }
    }

    readonly property Connections homecoming: Connections {
        target: Shell.ready ? TableLauncher : null

        function onCameHome() {
            if (app.leftBehind.length)
                app.sheets = app.leftBehind;
            app.leftBehind = [];
        }
    }

    signal toasted(var text)
    signal announced(string words)  // to a screen reader
    signal narrated(string words)  // to the room, if reading aloud is on
    signal hushed
    signal opening
    signal wentBack

    function tr(key, args) {
        return say({ key: key, args: args });
    }

    function say(text) {
        return sayOf(text, Table.names);
    }

    function sayOf(text, names) {
        return text ? Words.render(words, text, names) : "";
    }

    function when(seconds) {
        return Qt.formatDateTime(new Date(seconds * 1000), "yyyy-MM-dd hh:mm");
    }

    // −1 for any other key. A Japanese keyboard's wide digits count too.
    function digitOf(event) {
        return "0123456789０１２３４５６７８９".split("").indexOf(event.text) % 10;
    }

    // On a keyboard with no Latin letters, a letter's key is found by its place, where the system tells it.
    function isLetter(event, letter: string): bool {
        const place = ({ H: 35, P: 25 })[letter] + (Qt.platform.os === "windows" ? 0 : 8);
        return event.key === letter.charCodeAt(0) || event.key > 0xff && event.key < Qt.Key_Escape && event.nativeScanCode === place;
    }

    function sentences(texts) {
        return texts.map(say).join(words["list.space"]);
    }

    // With a second line in the other language, if both are wanted.
    function caption(texts): string {
        const other = otherWords && texts.map(text => Words.render(otherWords, text, Table.names)).join(otherWords["list.space"]);
        return other ? `${sentences(texts)}\n${other}` : sentences(texts);
    }

    function named(people): string {
        return people.length > 3 ? tr("list.players", { count: people.length }) : listed(people.map(nameOf));
    }

    function listed(items) {
        return Words.listed(words, items);
    }

    function nameOf(person) {
        return person ? Words.nameOf(words, person) : "";
    }

    function signed(number, plus) {
        return Words.signed(number, plus);
    }

    function minutes(seconds) {
        return Words.minutes(seconds);
    }

    function sound(name) {
        Sounds.play(name, Preferences.volume);
    }

    function open(screen, properties) {
        opening();
        sheets = sheets.concat([{ screen: screen, properties: properties ?? {} }]);
    }

    // The top sheet will have these when it is come back to.
    function keep(properties) {
        Object.assign(sheets[sheets.length - 1].properties, properties);
    }

    function back() {
        sheets = sheets.slice(0, -1);
        wentBack();
    }

    // For a slot that returns a refusal or null.
    function succeeded(answer: string): bool {
        const reason = JSON.parse(answer);
        if (reason)
            toasted(reason);
        return !reason;
    }

    function confirm(question, action, then) {
        open("Confirm", { question: question, action: action, then: then });
    }
}
