"""Marks that survive Qlib's saving, which leaves out every attribute whose name starts with an underscore."""

from __future__ import annotations

from compatshim.kit.marks import KEY, RECORD, Mark

SAVED = "patch_records"
"""A public copy of the mark's attributes."""


def _restored(holder: object) -> object:
    vars(holder).update(vars(holder).get(SAVED, {}))
    return holder


class SavedMark(Mark):
    def is_on(self, holder: object) -> bool:
        return super().is_on(_restored(holder))

    def is_needed_by(self, holder: object) -> bool:
        return super().is_needed_by(_restored(holder))

    def was_fitted_with(self, holder: object) -> bool | None:
        return super().was_fitted_with(_restored(holder))

    def _write(self, holder: object, key: str, entry: str | None) -> None:
        super()._write(_restored(holder), key, entry)
        attributes = vars(holder)
        attributes.pop(SAVED, None)
        if records := {name: attributes[name] for name in (KEY, RECORD) if name in attributes}:
            attributes[SAVED] = records
