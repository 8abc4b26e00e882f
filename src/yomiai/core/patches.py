"""The difference between two JSON values, so that a growing history is stored and sent only once.

A patch is `[value]` to replace, `[]` to delete a key, or an object of patches by key or index.
"""

from typing import Any


def difference(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        gone: dict[str, Any] = {key: [] for key in old if key not in new}
        changed = (key for key in new if key not in old or old[key] != new[key])
        return gone | {key: difference(old.get(key), new[key]) for key in changed}
    if isinstance(old, list) and isinstance(new, list) and len(old) <= len(new):
        changed_at = [index for index, item in enumerate(old) if item != new[index]]
        if len(changed_at) < len(old) or any(isinstance(item, dict | list) for item in old):
            edits = {str(index): difference(old[index], new[index]) for index in changed_at}
            return edits | {str(index): [new[index]] for index in range(len(old), len(new))}
    return [new]


def patched(old: Any, patch: Any) -> Any:
    """Applies a patch. `old` is not changed, and the result shares its unchanged parts."""
    if isinstance(patch, list):
        return patch[0]
    if isinstance(old, list):
        items = list(old)
        for index in sorted(map(int, patch)):
            if index == len(items):
                items.append(None)
            items[index] = patched(items[index], patch[str(index)])
        return items
    fields = old | {key: patched(old.get(key), part) for key, part in patch.items() if part != []}
    return {key: value for key, value in fields.items() if patch.get(key) != []}
