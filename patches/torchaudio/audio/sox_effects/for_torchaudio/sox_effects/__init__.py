"""torchaudio.sox_effects, on the sox program."""

from .sox_effects import apply_effects_file, apply_effects_tensor, effect_names, init_sox_effects, shutdown_sox_effects

__all__ = ["apply_effects_file", "apply_effects_tensor", "effect_names", "init_sox_effects", "shutdown_sox_effects"]
