"""How darts' networks forecast beyond one chunk: they shift their input, and fill its end with the last output."""

from typing import Any


def reuses_input(network: Any) -> bool:
    """Whether, in the forecast that is under way, some of one chunk's input is also in the next chunk's."""
    horizon, shift = network.pred_n, network.pred_roll_size
    if horizon is None or shift is None or horizon <= shift:
        return False
    last_shift = shift - (shift - horizon) % network.output_chunk_length  # shortened, so as to end at the horizon
    return bool(last_shift < network.input_chunk_length)
