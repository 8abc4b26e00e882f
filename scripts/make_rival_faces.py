"""Draw the rivals and the coach into resources/art/faces. A mood supplies the eyes and mouth."""

from make_bot_faces import BEAK, CREAM, FACES, STEEL, antenna, bolts, both_sides, mix, patch

from yomiai.core.cast import CAST, TOP

INK, GOLD, RED = "#2B2038", "#F0C04A", "#E5483C"
CHEEKS = both_sides('<circle cx="25" cy="69" r="4.5" fill="#FF8593" stroke="none"/>')
MASK = f'<rect x="21" y="43" width="58" height="43" rx="20" fill="{CREAM}" stroke="none"/>'

# Each has its colour, and its shapes.
DRAWINGS = {
    "daruma": (
        RED,
        '<path d="M50 18C78 18 90 44 90 66 90 88 72 95 50 95S10 88 10 66C10 44 22 18 50 18Z"/>'
        + MASK
        + both_sides(f'<path d="M25 47q9-9 19-2" fill="none" stroke="{INK}" stroke-width="4"/>')
        + f'<path d="M40 27v8M50 24v11M60 27v8" stroke="{GOLD}" stroke-width="3.5"/>',
    ),
    "onigiri": (
        "#FBF6EE",
        '<path d="M38 23Q50 8 62 23L91 70Q98 93 74 94H26Q2 93 9 70Z"/>'
        + patch("M32 85h36v10H32Z", "#24463A")
        + '<circle cx="50" cy="34" r="6" fill="#E0506E" stroke="#9B2C46"/>'
        + CHEEKS,
    ),
    "fugu": (
        "#FFB84A",
        both_sides('<path d="M38 28L31 16 28 33 14 29 18 44 3 47 13 58 2 70 16 74 13 88 28 85Z"/>')
        + '<circle cx="50" cy="59" r="36"/>'
        + patch("M15 64Q50 50 85 64C82 84 66 94 50 94S18 84 15 64Z", CREAM)
        + '<path d="M38 36h.1M50 32h.1M62 36h.1M44 42h.1M56 42h.1" stroke="#A8611A" stroke-width="4"/>',
    ),
    "kappa": (
        "#8FD86A",
        '<ellipse cx="50" cy="61" rx="38" ry="32"/>'
        '<path d="M12 46Q20 22 50 22T88 46L76 40 71 47 61 40 50 46 39 40 29 47 24 40Z" fill="#2F8A57"/>'
        '<ellipse cx="50" cy="27" rx="21" ry="7" fill="#D6F4FF" stroke="#5FA3BF"/>'
        f'<ellipse cx="50" cy="75" rx="19" ry="11" {BEAK}/>',
    ),
    "maneki": (
        "#FFFDF6",
        both_sides('<path d="M15 48L17 14 42 30Z"/>' + patch("M21 36V22L33 30Z", "#FF8593"))
        + '<ellipse cx="50" cy="59" rx="38" ry="32"/>'
        + patch("M52 28Q76 28 85 48 62 50 52 28Z", "#F0A24A")
        + both_sides('<path d="M16 66l10 1M18 74l9-3"/>')
        + f'<path d="M27 85Q50 97 73 85" fill="none" stroke="{RED}" stroke-width="6"/>'
        + f'<circle cx="50" cy="92" r="6" fill="{GOLD}"/><rect x="80" y="18" width="16" height="32" rx="8"/>',
    ),
    "chochin": (
        "#FFB36B",
        '<rect x="12" y="24" width="76" height="66" rx="30"/>'
        '<path d="M20 35H80M14 45H86M13 67H28M72 67H87M18 79H32M68 79H82" opacity=".45"/>'
        '<path d="M32 18h36v9H32ZM32 88h36v8H32Z" fill="#4A3A52"/>'
        + both_sides('<circle cx="35" cy="56" r="9" fill="#FFF1C4" stroke="none"/>'),
    ),
    "kuri": (
        "#A9622F",
        '<path d="M50 15C58 30 91 36 91 66 91 88 70 94 50 94S9 88 9 66C9 36 42 30 50 15Z"/>'
        + patch("M12 62C14 40 38 44 50 48 62 44 86 40 88 62 92 88 68 93 50 93S8 88 12 62Z", "#F6D9A4")
        + '<path d="M33 38q6-5 11-9" fill="none" stroke="#E3A874" stroke-width="3"/>',
    ),
    "snowball": (
        "#EEF8FF",
        '<circle cx="50" cy="60" r="35"/>'
        '<path d="M30 35L36 13H64L70 35Q50 41 30 35Z" fill="#35B6D0" stroke="#1E6C80"/>'
        f'<path d="M47 62l16 4-16 4Z" {BEAK}/>'
        '<path d="M23 86Q50 99 77 86l5 9" fill="none" stroke="#35B6D0" stroke-width="7"/>',
    ),
    "oni": (
        "#7FB0FF",
        both_sides(f'<path d="M22 32L21 6 38 25Z" fill="{GOLD}"/>')
        + '<rect x="12" y="28" width="76" height="65" rx="27"/>'
        + '<path d="M14 44Q10 28 26 28 32 17 43 23 50 17 57 23 68 17 74 28 90 28 86 44'
        ' 72 34 62 38 50 32 38 38 28 34 14 44Z" fill="#3B3560"/>'
        + both_sides(
            f'<path d="M26 44l17 5" stroke="{INK}" stroke-width="3.5"/>'
            '<path d="M30 84l3-12 5 12Z" fill="#FFF"/>'
        ),
    ),
    "tsuru": (
        "#FFFFFF",
        both_sides('<path d="M20 56L2 36 6 60 3 70 18 80Z" fill="#3A3550"/>')
        + '<ellipse cx="50" cy="59" rx="35" ry="35"/>'
        + patch("M31 31Q50 18 69 31 62 43 50 43T31 31Z", RED)
        + patch("M26 84Q50 92 74 84 64 95 50 95T26 84Z", "#3A3550")
        + f'<path d="M44 60h12L50 73Z" {BEAK}/>',
    ),
    "ninja": (
        "#8A76D8",
        '<path d="M80 38L97 24 95 42 99 52Z"/><ellipse cx="50" cy="59" rx="38" ry="35"/>'
        '<rect x="21" y="46" width="58" height="20" rx="10" fill="#FFE2C2"/>'
        '<rect x="36" y="30" width="28" height="12" rx="3" fill="#CDD5EA" stroke="#5F6890"/>'
        + patch("M50 31l2 3 3 2-3 2-2 3-2-3-3-2 3-2Z", "#5F6890"),
    ),
    "tengu": (
        "#FF7A66",
        both_sides(f'<path d="M30 28Q4 30 8 54 0 72 12 80 12 94 34 92Z" fill="{CREAM}"/>')
        + '<rect x="17" y="27" width="66" height="66" rx="28"/>'
        + '<path d="M39 32l3-15h16l3 15Z" fill="#3A3550"/>'
        + both_sides(f'<path d="M23 41l20 6" stroke="{CREAM}" stroke-width="5"/>')
        + f'<path d="M48 60L84 62Q92 68 84 72L48 70Q43 65 48 60Z" fill="{RED}"/>',
    ),
}

# The hint's light bulb, in a cap. It has no antenna, since it is on the player's side and is no opponent.
COACH = (
    "#FFEE9C",
    f'<rect x="37" y="84" width="26" height="14" rx="5" {STEEL}/><path d="M38 93h24" {STEEL}/>'
    '<path d="M36 88C33 78 15 72 15 48A35 35 0 0 1 85 48C85 72 67 78 64 88Z"/>'
    '<g fill="#35B98A" stroke="#1C6B50"><path d="M16 38C16 0 84 0 84 38Z"/>'
    '<path d="M15 38Q55 26 96 36 98 44 86 42 50 35 15 41Z"/></g>'
    + patch("M50 13l2.4 5 5.6.8-4 4 1 5.5-5-2.7-5 2.7 1-5.5-4-4 5.6-.8Z", CREAM)
    + both_sides('<circle cx="28" cy="66" r="4" fill="#FF8593" stroke="none"/>'),
)


def draw(colour: str, shapes: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">\n<g fill="{colour}" '
        f'stroke="{mix(colour, "#3A1840", 0.55)}" stroke-width="1.8" stroke-linecap="round" '
        f'stroke-linejoin="round">{shapes}</g></svg>\n'
    )


if __name__ == "__main__":
    for rival in CAST.keys() - {TOP}:
        colour, shapes = DRAWINGS[rival]
        drawing = draw(colour, antenna(7) + bolts() + shapes)
        (FACES / f"{CAST[rival].face}.svg").write_text(drawing, encoding="utf-8", newline="\n")
    (FACES / "coach.svg").write_text(draw(*COACH), encoding="utf-8", newline="\n")
