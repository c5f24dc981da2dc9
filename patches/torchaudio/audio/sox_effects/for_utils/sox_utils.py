"""torchaudio.utils.sox_utils. The setters work without SoX, because toolkits call them as they are imported."""

from __future__ import annotations

from compatshim.patches.torchaudio.audio.sox_effects import program

program.BUG.strikes()  # unpatched, importing this module fails


def set_seed(seed: int) -> None:
    """Make SoX's noise repeat. The program can only start from 0, so noise under another seed is an error."""
    program.SETTINGS["seed"] = program.AT_SEED_0 if seed == 0 else program.AT_ANOTHER_SEED


def set_verbosity(verbosity: int) -> None:
    """Does nothing: SoX's errors are raised, and the rest is not shown."""


def set_buffer_size(buffer_size: int) -> None:
    """Set how many bytes the effects work on at a time."""
    program.SETTINGS["buffer_size"] = int(buffer_size)


def get_buffer_size() -> int:
    """That number."""
    return int(program.SETTINGS["buffer_size"])


def set_use_threads(use_threads: bool) -> None:
    """Let SoX work on the channels side by side."""
    program.SETTINGS["use_threads"] = bool(use_threads)


def list_effects() -> dict[str, str]:
    """Each effect's usage, by its name."""
    usages = {name: program.run("--help-effect", name, check=False) for name in program.effect_names()}
    return {name: text.partition(f"\n{name} ")[2].strip() for name, text in usages.items()}


def list_read_formats() -> list[str]:
    """The formats of soundfile, which does the reading and writing here."""
    import soundfile

    return [name.lower() for name in soundfile.available_formats()]


def list_write_formats() -> list[str]:
    """The same as `list_read_formats`."""
    return list_read_formats()
