"""What a patch's `__init__.py` declares. A declaration never imports the library that it patches."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import repeat
from typing import NamedTuple, Union

SILENT, CRASH, QUIRK = "silent", "crash", "quirk"
KINDS = {
    SILENT: "A wrong result, with no error.",
    CRASH: "A crash.",
    QUIRK: "A quirk: the result is inconvenient, but not wrong.",
    None: "",
}


class Library(NamedTuple):
    """An importable package, as gates name it."""

    module: str
    """Its top-level import name."""
    distributions: Sequence[str] = ()
    """The names it is installed under, if not `module`."""
    tested: str | None = None
    """The newest release that its patches were tested on."""
    oldest: str | None = None
    """The oldest release that its patches support. Older ones are left alone, whatever bugs they have."""
    preload: Sequence[str] = ()
    """Slow imports of other packages that `verify` may do once, before any of its patches' reproducers starts."""
    models: Sequence[str] = ()
    """The modules that a job needs, or globs. `compatshim check` imports them."""
    conda_names: Sequence[str] = ()
    """Further names under which conda installs it."""
    releases: Sequence[str] = ()
    """Its supported releases, from which `compatshim check` chooses for a range."""
    renamed: Sequence[tuple[str, str]] = ()
    """A class's name in older releases, and in newer ones. `calls` may use either."""


class Gate(NamedTuple):
    """The releases of one library that have the bug. A pre-release of either bound counts as affected."""

    library: Library
    since: str | None = None
    fixed: str | None = None
    """The first release without the bug, or None while upstream has not fixed it."""
    except_builds: Sequence[str] = ()
    """Local version labels of unaffected builds, such as "cpu" in 2.0.1+cpu."""
    alternative: Gate | None = None
    """Tried if this gate does not pass. Loading turns the pair into `AnyOf` the two."""
    or_absent: bool = False
    """Whether it also passes where the library is not installed."""


class Combination:
    """Gates, or other combinations, that count as one gate."""

    def __init__(self, *gates: Condition) -> None:
        self.gates = gates

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self.gates))})"


class AnyOf(Combination):
    """Passes if one of its gates does, for a bug that several conditions each bring out."""


class AllOf(Combination):
    """Passes if all of its gates do, for a condition within `AnyOf` that has several parts."""


Condition = Union[Gate, Combination]


class Target(NamedTuple):
    """A module, and the function of `fix.py` that changes it. A plain string stands for `Target(string)`."""

    module: str
    """Its name, or a glob."""
    function: str = "apply"
    """Called as `function(module, patcher)`."""
    before_import: bool = False
    """Call it just before the module's code runs, while the module is still empty, instead of just after."""


class Symptom(NamedTuple):
    """How the bug shows in a real job's log."""

    pattern: str
    """A regular expression, searched for in each line."""
    frames: Sequence[str] = ()
    """Parts of paths. If the error has a traceback, it must pass through one of them."""


class Reproducer(NamedTuple):
    """How `compatshim verify` runs the patch's `repro.py`."""

    needs: Sequence[str] = ()
    """Ids of patches that are on in both runs, because their bugs would strike first."""
    simulated_gpus: int = 0
    timeout: float = 600
    """Seconds, for each run."""
    fails_with: Sequence[str] = ()
    """Regular expressions for the reproducer's own message about the bug. The patch's symptoms count too."""
    may_skip: Sequence[str] = ()
    """Words from each reason for which it is expected to skip on some stacks. Tests fail on any other skip."""
    needed_by_all: bool = False
    """The bug keeps the library from loading, so this patch is on for the reproducers of all its others."""


class Patch(NamedTuple):
    """Describes one bug and its fix. A patch's `__init__.py` binds one to the name PATCH."""

    summary: str
    """What the user sees go wrong."""
    cause: str
    change: str
    targets: Sequence[str | Target]
    """The modules of the library to change."""
    gates: Sequence[Condition]
    """The bug is present when all of them pass."""
    symptoms: Sequence[Symptom] = ()
    """Only a silent bug or a quirk may have none."""
    upstream: Sequence[str] = ()
    """Links to bug reports."""
    default: bool = True
    """False makes it opt-in."""
    reproducer: Reproducer = Reproducer()
    workaround: str = ""
    """What to delete from a script that already works around the bug, and what happens if it stays."""
    kind: str | None = None
    """One of "silent" (wrong, with no error), "crash", or "quirk" (inconvenient, but not wrong)."""
    changes_weights: bool = False
    """Whether a model that was trained without the patch means something else with it."""
    requires: Sequence[Library] = ()
    """Packages that the fix needs. Without them the bug is still there, but the patch stays off."""
    speaks_when_off: bool = False
    """For an opt-in patch: while it is off, its fix runs only to watch for the bug. See `Bug.is_cured`."""
    symbols: Sequence[str] = ()
    """What the fix changes, as "Class.method" or "package.module.function". Globs are allowed."""
    calls: Sequence[str] = ()
    """The library's public calls that can reach the bug, as "Class.method" or "function"."""
    follows: Sequence[str] = ()
    """Ids of patches whose changes must lie below this one's, where they share a symbol."""
    cannot_tell: str = ""
    """Why the fix can't know whether its bug strikes. Its strikes are then reported as "may have struck"."""
    for_dependencies: bool = False
    """Whether it only lets the library import or run on other dependencies. Its strikes are reported apart."""
    changes_features: bool = False
    """Whether something can be fitted on the output that it changes, as a scaler or an ensemble's regression is."""


class Bound(NamedTuple):
    """A dependency's releases that break a library where no patch can help. Its `__init__.py` binds one to BOUND."""

    summary: str
    """What the user sees go wrong."""
    cause: str
    requirement: str
    """The releases that work, as pip reads them: "pyarrow<26"."""
    gates: Sequence[Condition]
    """The bound is needed when all of them pass."""
    symptoms: Sequence[Symptom]
    upstream: Sequence[str] = ()
    through: Sequence[Library] = ()
    """Optional packages without which the library never meets the trouble."""


def targets_of(patch: Patch) -> list[Target]:
    """The patch's targets, in their full form."""
    return [Target(target) if isinstance(target, str) else target for target in patch.targets]


def in_words(patch: Patch) -> str:
    """The kind of bug, and what the patch means for trained weights."""
    kind = KINDS[patch.kind]
    if patch.changes_weights:
        kind += " Retrain models that were trained with the bug, also if you upgrade to a release without it."
    elif patch.changes_features:
        kind += " Retrain what was fitted on the bug's output, also if you upgrade to a release without it."
    return kind.strip()


def calls_for_retraining(patch: Patch) -> bool:
    """Whether an object that was fitted with the bug goes wrong on a release without it."""
    return patch.changes_weights or patch.changes_features


def every_gate(conditions: Sequence[Condition]) -> Iterator[Gate]:
    """The gates in these, however they are combined."""
    for condition in conditions:
        yield from every_gate(condition.gates) if isinstance(condition, Combination) else [condition]


def _checked_gates(field: str, conditions: Sequence[Condition]) -> list[Condition]:
    """The same gates, with each `alternative` spelt as `AnyOf`."""
    _check_items(field, conditions, Gate, Combination, required=True)
    checked: list[Condition] = []
    for each in conditions:
        if isinstance(each, Combination):
            each = type(each)(*_checked_gates(type(each).__name__, each.gates))
        elif each.alternative is not None:
            each = AnyOf(*_checked_gates("an alternative", [each._replace(alternative=None), each.alternative]))
        else:
            _check_items("a gate's library", [each.library], Library)
            for name in ("distributions", "preload", "models"):
                _check_items(name, getattr(each.library, name), str)
            _check_items("except_builds", each.except_builds, str)
        checked.append(each)
    return checked


def check(patch: object, library: str, also_watched: Sequence[str] = ()) -> Patch:
    """Return `patch` if it is a usable declaration for a patch in the folder `library`. Otherwise raise."""
    if not isinstance(patch, Patch):
        raise TypeError("its __init__.py must set PATCH to a compatshim.Patch")
    if patch.kind not in (SILENT, CRASH, QUIRK, None):
        raise ValueError(f'kind is "{SILENT}", "{CRASH}" or "{QUIRK}", not {patch.kind!r}')
    _check_items("targets", patch.targets, str, Target, required=True)
    _check_shared_fields(patch, needs_symptoms=patch.kind not in (SILENT, QUIRK))
    _check_items("summary, cause, change and workaround", [*patch[:3], patch.workaround], str)
    for field in ("symbols", "calls", "follows"):
        _check_items(field, getattr(patch, field), str)
    _check_items("requires", patch.requires, Library)
    _check_items("reproducer", [patch.reproducer], Reproducer)
    for field in ("needs", "fails_with", "may_skip"):
        _check_items(field, getattr(patch.reproducer, field), str)
    for target in targets_of(patch):
        _check_items("a target's module and function", target[:2], str)
        if target.module.partition(".")[0] not in (library, *also_watched):
            raise ValueError(f"the target {target.module} is not in {library}, which its folder names")
    return patch._replace(gates=_checked_gates("gates", patch.gates))


def check_bound(bound: object) -> Bound:
    """Return `bound` if it is a usable declaration. Otherwise raise."""
    if not isinstance(bound, Bound):
        raise TypeError("its __init__.py must set BOUND to a compatshim.Bound")
    _check_items("summary, cause and requirement", list(bound[:3]), str)
    _check_items("through", bound.through, Library)
    _check_shared_fields(bound, needs_symptoms=True)
    return bound._replace(gates=_checked_gates("gates", bound.gates))


def _check_shared_fields(declared: Patch | Bound, needs_symptoms: bool) -> None:
    _check_items("symptoms", declared.symptoms, Symptom, required=needs_symptoms)
    _check_items("upstream", declared.upstream, str)
    for symptom in declared.symptoms:
        _check_items("frames", symptom.frames, str)


def _check_items(field: str, items: object, *kinds: type, required: bool = False) -> None:
    if type(items) not in (list, tuple) or not all(map(isinstance, items, repeat(kinds))):  # type: ignore[call-overload]
        raise TypeError(f"{field}: expected a list of {kinds[0].__name__}, found {items!r}")
    if required and not items:
        raise ValueError(f"{field} is empty")
