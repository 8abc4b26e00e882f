"""What is wrong with the screen as it stands: cut-off words, stray or nameless controls, lost focus."""

import json
from pathlib import Path

from PySide6.QtQml import QQmlExpression, qmlContext

from yomiai.desktop.phrases import JOINER

SURVEY = Path(__file__).with_name("survey.js").read_text(encoding="utf-8")
LEGIBILITY = Path(__file__).with_name("legibility.js").read_text(encoding="utf-8")


def canvas(robot):
    return next(item for item in robot.window.contentItem().childItems() if item.objectName() == "canvas")


def _ask(robot, question):
    return evaluate(robot, f"{SURVEY}; return survey(stage).{question}();")


def evaluate(robot, body):
    """Inside the engine: PySide's wrappers are slow, and lose track of items met along the focus chain."""
    scope = canvas(robot)
    source = f"JSON.stringify((() => {{ {body} }})() ?? null)"
    expression = QQmlExpression(qmlContext(scope), scope, source)
    answer, _ = expression.evaluate()
    assert not expression.hasError(), expression.error().toString()
    return json.loads(answer.replace(JOINER, ""))


def controls(robot):
    """Everything that Tab reaches."""
    return _ask(robot, "controls")


def labels(robot):
    robot.lay_out()
    return _ask(robot, "labels")


def focus(robot):
    """The name of the item that has the keys, or None if they go nowhere."""
    return _ask(robot, "focus")


def nameless(robot):
    return {f"nameless: {control['name']}" for control in controls(robot) if not control["spoken"].strip()}


def misfits(robot, names=()):
    """A label may be cut short only if it holds one of the users' `names`."""
    cut = (label for label in labels(robot) if label["truncated"])
    faults = {f"truncated: {c['text']} in {c['name']}" for c in cut if not any(n in c["text"] for n in names)}
    return faults | {f"outside: {control['name']}" for control in controls(robot) if control["outside"]}


def illegible(robot):
    """Text that is small, cut, overlapping or broken in a word, and any main action that is out of view."""
    body = """
        const polish = (item) =>
            item.visible && (Array.from(item.children).forEach(polish), item.ensurePolished());
        polish(stage);
        const metrics = Qt.createQmlObject("import QtQuick; FontMetrics {}", stage);
        const faults = legibility(stage, metrics, Theme.vermilion);
        metrics.destroy();
        return faults;
    """
    return set(evaluate(robot, LEGIBILITY + body))


def focus_faults(robot):
    if not controls(robot):
        return {"no control can be reached"}
    return set() if focus(robot) else {"keys go nowhere"}
