import copy
import functools
import inspect
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from compatshim import Bug, Patcher, PatchError
from compatshim._patching.changes import Changes
from compatshim._patching.layers import STACKS
from compatshim._patching.wrapper import Wrapper


class Base:
    def inherited(self):
        return []


class Model(Base):
    def method(self, epochs=1, **options):
        """Documented."""
        return []

    @classmethod
    def built(cls):
        return []

    @staticmethod
    def static():
        return []


NAMES = ["method", "built", "static", "inherited"]


def appending(mark):
    return lambda original, *args, **kwargs: [*original(*args, **kwargs), mark]


def new_patcher(rank=0):
    return Patcher(Changes(STACKS, ((False, str(rank)),)), Bug(__name__))


@pytest.fixture
def patcher():
    patcher = new_patcher()
    yield patcher
    patcher._changes.undo()


@given(st.lists(st.integers(0, 3), max_size=12), st.sampled_from(NAMES))
def test_any_sequence_of_applying_and_reverting_stacks_by_rank_and_ends_exactly(toggles, name):
    before, active = dict(vars(Model)), {}
    try:
        for mark in toggles:
            if mark in active:
                active.pop(mark)._changes.undo()
            else:
                active[mark] = new_patcher(mark)
                active[mark].wrap(Model, name, appending(mark))
            assert getattr(Model(), name)() == sorted(active)
    finally:
        for patcher in active.values():
            patcher._changes.undo()
    assert dict(vars(Model)) == before


@pytest.mark.parametrize("name", NAMES)
def test_wrappers_pickle_and_copy(patcher, name):
    patcher.wrap(Model, name, appending("patched"))
    bound = getattr(Model(), name)
    assert b"compatshim" not in pickle.dumps([bound, getattr(Model, name)])
    assert pickle.loads(pickle.dumps(bound))() == copy.deepcopy(bound)() == ["patched"]
    assert pickle.loads(pickle.dumps(getattr(Model, name))) == getattr(Model, name)


def test_signature_and_metadata(patcher):
    patcher.wrap(Model, "method", appending(1), adds={"device": "auto"})
    assert str(inspect.signature(Model().method)) == "(epochs=1, *, device='auto', **options)"
    assert (Model.method.__name__, Model.method.__doc__) == ("method", "Documented.")


def test_someone_elses_wrapper_on_top_survives_a_revert(monkeypatch):
    monkeypatch.setattr(Model, "method", Model.method)
    patcher = new_patcher()
    patcher.wrap(Model, "method", appending("ours"))
    ours = Model.method
    Model.method = lambda self: [*ours(self), "theirs"]
    patcher._changes.undo()
    assert Model().method() == ["theirs"]


def test_a_wrapped_inherited_method_sees_later_changes_to_the_base(patcher):
    patcher.wrap(Model, "inherited", appending("child"))
    patcher.wrap(Base, "inherited", appending("base"))
    assert Model().inherited() == ["base", "child"]


def test_replace_stacks_and_a_reverted_patcher_does_nothing(patcher):
    first, cleanups = new_patcher(), []
    first.replace(Model, "method", lambda original: lambda self: [*original(self), 1])
    first.on_revert(lambda: cleanups.append("done"))
    patcher.replace(Model, "method", lambda original: lambda self: [*original(self), 2])
    first._changes.undo()
    first.wrap(Model, "method", appending("late"))
    assert (Model().method(), cleanups) == ([2], ["done"])


def test_add_never_overwrites_and_is_taken_back(patcher):
    patcher.add(Model, "inherited", None)
    patcher.add(Model, "new", 1)
    assert (Model().inherited(), Model.new) == ([], 1)
    patcher._changes.undo()
    assert not hasattr(Model, "new")


def test_a_missing_target_is_named(patcher):
    with pytest.raises(PatchError, match=r"expected Model\.gone, but it does not exist"):
        patcher.wrap(Model, "gone", print)


@pytest.mark.parametrize("kind", [property, functools.cached_property])
def test_a_property_stays_one(patcher, kind):
    owner = type("Owner", (), {"value": kind(lambda self: ["plain"])})
    child = type("Child", (owner,), {})
    patcher.wrap(child, "value", appending("child"))
    assert (owner().value, child().value) == (["plain"], ["plain", "child"])
    patcher.wrap(owner, "value", appending("owner"))
    assert owner().value == ["plain", "owner"]
    assert isinstance(vars(owner)["value"], kind)


def test_a_stack_of_wrappers_does_not_multiply_look_ups():
    asked = []

    class Function:
        def __call__(self):
            return "called"

        def __getattr__(self, name):
            asked.append(name)
            raise AttributeError(name)

    stacked = Function()
    for _ in range(12):
        stacked = Wrapper(stacked, lambda original, _, args, kwargs: original(), (None, "name"), None)
    asked.clear()
    assert stacked() == "called" and not hasattr(stacked, "absent") and len(asked) < 100
