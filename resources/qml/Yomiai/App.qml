pragma Singleton
import QtQuick
import Backend
import "../../web/night.mjs" as Night
import "../../web/words.mjs" as Words

// The user's language, and the sheets that are open.
QtObject {
    id: app

    property bool helped: false  // whoever is at this screen has a little help
    readonly property var ownWords: JSON.parse(Shell.words)
    // Someone who looks at this screen reads the other language.
    readonly property bool bilingual: Table.languages.some(language => language !== ownWords.language)
    readonly property var foreignWords: bilingual ? JSON.parse(Shell.otherWords) : null
    // On a shared screen, each takes their turn in their own language.
    readonly property bool swapped: foreignWords !== null && Table.holderLanguage === foreignWords.language
    readonly property var words: worded(swapped ? foreignWords : ownWords)
    readonly property var otherWords: foreignWords && worded(swapped ? ownWords : foreignWords)
    readonly property var notice: JSON.parse(Shell.notice)
    // The sheets that were open when a review or a replay began. They reopen on returning to Home.
    property var leftBehind: []

    // What lies over the home screen or the table, bottom first: each is a screen's name and its properties.
    property var sheets: []

    readonly property Connections shellSignals: Connections {
        target: Shell

        function onToasted(message: string) {
            app.toasted(JSON.parse(message));
        }
    }

    readonly property Connections returningHome: Connections {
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

    function worded(catalogue: var): var {
        return helped ? Words.simplified(catalogue) : catalogue;
    }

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

    function day(seconds: real): string {
        return new Date(seconds * 1000).toLocaleDateString(Qt.locale(words.language === "ja" ? "ja_JP" : "en_GB"), tr("date.format"));
    }

    // Returns the digit that a key typed, or −1. A Japanese keyboard's wide digits count too.
    function digitOf(event) {
        return "0123456789０１２３４５６７８９".split("").indexOf(event.text) % 10;
    }

    // Whether the key is this letter. On a keyboard with no Latin letters, it goes by the key's position.
    function isLetter(event, letter: string): bool {
        const place = ({ H: 35, P: 25 })[letter] + (Qt.platform.os === "windows" ? 0 : 8);
        return event.key === letter.charCodeAt(0) || event.key > 0xff && event.key < Qt.Key_Escape && event.nativeScanCode === place;
    }

    function sentences(texts) {
        return texts.map(say).join(words["list.space"]);
    }

    // Puts texts into words, with a second line in the other language if the room reads both. A list argument
    // holds indexes into `people`, or else seats.
    function caption(texts, people): string {
        const said = [words, otherWords].filter(own => own).map(own => {
            const names = (people ?? Table.players).map(person => Words.nameOf(own, person));
            return texts.filter(text => text).map(text => Words.render(own, text, names)).join(own["list.space"]);
        });
        return said[0] === said[1] ? said[0] : said.join("\n");
    }

    // One text in the room's languages, on one line: "Day 3 / 3日目".
    function both(key, args): string {
        return caption([{ key: key, args: args }]).replace("\n", " / ");
    }

    // Returns a `who` argument for `caption`: up to three indexes as they are, or else "5 players".
    function few(indexes): var {
        return indexes.length > 3 ? { key: "list.players", args: { count: indexes.length } } : indexes;
    }

    // A caption whose `who` is these people.
    function captionFor(key: string, people: var): string {
        return caption([{ key: key, args: { who: few(people.map((_, index) => index)) } }], people);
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

    function place(number: int): string {
        return say(Night.placeText(number));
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

    // Stores properties on the top sheet, which it gets back after another sheet has covered it.
    function keep(properties) {
        Object.assign(sheets[sheets.length - 1].properties, properties);
    }

    function back() {
        sheets = sheets.slice(0, -1);
        wentBack();
    }

    // Takes a slot's answer, which is a refusal or null. Shows any refusal, and returns whether there was
    // none.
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
