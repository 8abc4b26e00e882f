pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/sumo/terms.mjs" as Sumo

// The lists of a career: the news, the hall of fame, or the recent champions.
Panel {
    id: root

    required property var career
    readonly property var overview: career.overview
    readonly property var lines: career.tab === "hall" ? overview.hall.map(legendLine) : career.tab === "roll" ? overview.roll.map(cupLine) : recapLines()

    // `who` has his look, for one who is no longer on the banzuke or in the hall.
    function line(name, stable, figure, about, who) {
        const life = overview.banzuke.concat(overview.hall).find(own => own.name.kanji === name?.kanji) ?? null;
        return { title: name ? App.say(Sumo.nameText(name)) : "", face: career.faceOf(stable), figure: figure, about: about, life: life, who: life ?? who ?? null };
    }

    function legendLine(legend) {
        return line(legend.name, legend.stable, App.tr(`sumo.title.${legend.best}`), App.tr("sumo.legend", { retired: legend.retired, cups: legend.totals.championships ?? 0 }));
    }

    function cupLine(cup) {
        const date = App.tr("sumo.date", { year: cup.date.year, basho: { key: `sumo.basho.${cup.date.basho}` } });
        return line(cup.name, cup.stable, `${cup.wins}–${cup.losses}`, `${date}  ${App.tr("sumo.division." + cup.division)}`);
    }

    function recapLines() {
        const recaps = overview.recaps.filter(recap => career.mine.length === 0 || career.mine.includes(recap.member));
        const outings = recaps.reduce((all, recap) => all.concat(recap.lines), []).map(({ outing, move }) => {
            const now = !outing.now ? "" : JSON.stringify(outing.now) === JSON.stringify(outing.was) ? App.say(Sumo.rankText(outing.now)) : App.tr("sumo.moved", { was: Sumo.rankText(outing.was), now: Sumo.rankText(outing.now) });
            const cup = outing.totals.championships || outing.totals.lower_championships ? `${App.tr("sumo.won_cup")} ` : "";
            return line(outing.name, outing.stable, `${outing.totals.wins ?? 0}–${outing.totals.losses ?? 0}`, `${now}\n${cup}${App.say(move)}`.trim(), outing);
        });
        const stories = overview.stories.map(({ notice, text }) => line(notice.name, notice.stable, notice.title ? App.tr(`sumo.title.${notice.title}`) : "", App.say(text), notice));
        const told = stories.map(story => story.about);
        const rest = recaps.reduce((all, recap) => all.concat(recap.news, recap.coming), Array.from(overview.changes)).map(App.say).filter(words => !told.includes(words));
        return outings.concat(stories, rest.map(words => line(null, -1, "", words)));
    }

    Label {
        anchors.centerIn: parent
        visible: root.lines.length === 0
        text: App.tr(`sumo.empty.${root.career.tab}`)
        color: Theme.mist
    }

    Scroller {
        anchors.fill: parent
        anchors.margins: 6
        spacing: 6

        Repeater {
            model: root.lines

            Pressable {
                id: row

                required property var modelData

                objectName: "annal"
                width: root.width - 34
                height: modelData.title ? 72 : 46
                label: `${modelData.title} ${modelData.figure} ${modelData.about}`
                onClicked: root.career.chosen = modelData.life

                Wrestler {
                    x: 4
                    y: 2
                    size: 68
                    visible: row.modelData.who !== null
                    who: row.modelData.who
                }

                Face {
                    x: 48
                    y: 42
                    size: 28
                    face: row.modelData.face
                }

                Column {
                    x: 82
                    anchors.verticalCenter: parent.verticalCenter

                    Label {
                        width: 154
                        text: row.modelData.title
                        size: 22
                        bold: true
                    }

                    Label {
                        text: row.modelData.figure
                        size: 19
                        color: Theme.gold
                        bold: true
                    }
                }

                Label {
                    x: row.modelData.title ? 244 : 16
                    width: row.width - x - 10
                    height: row.height
                    text: row.modelData.about
                    size: 18
                    wraps: true
                }
            }
        }
    }
}
