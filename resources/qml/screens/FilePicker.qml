import QtQuick
import QtQuick.Dialogs
import Yomiai

// The system's own dialog for opening or saving a file.
FileDialog {
    id: root

    property string suffix
    // Called with the chosen file. The sheet may have closed by then, so it mustn't refer to it.
    property var then

    // `name` is the one to propose for a new file, without its suffix.
    function pick(suffixes, saving, then, name) {
        root.suffix = saving ? `.${suffixes}` : "";
        root.then = then;
        nameFilters = [`Yomiai (${suffixes.split(" ").map(each => "*." + each).join(" ")})`, "(*)"];
        fileMode = saving ? FileDialog.SaveFile : FileDialog.OpenFile;
        if (saving)  // or it would propose the last file that was opened
            selectedFile = `${currentFolder}/${encodeURIComponent((name || "Yomiai").replace(/[\\/:*?"<>|]/g, "_"))}${suffix}`;
        open();
    }

    // Adds a missing suffix, and then asks again before replacing a file: the dialog checked only the typed
    // name.
    function take(typed: url) {
        const use = then, whole = String(typed).toLowerCase().endsWith(suffix), file = Qt.url(whole ? typed : typed + suffix);
        if (!whole && Shell.fileExists(file))
            App.confirm(App.tr("file.replace_sure", { name: decodeURIComponent(String(file).split("/").pop()) }), App.tr("file.replace"), () => use(file));
        else
            use(file);
    }

    objectName: "picker"
    onAccepted: take(selectedFile)
}
