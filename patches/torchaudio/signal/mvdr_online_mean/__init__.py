from compatshim import Gate, Patch, Reproducer

from ... import TORCHAUDIO

PATCH = Patch(
    summary="With online=True, MVDR's running covariances stay near those of its first chunk.",
    cause=(
        "It divides a chunk's covariance by the total of the masks, as if it were a sum, but it is a mean already. "
        "The recursion that it cites gives the mean over all chunks."
    ),
    change="Weighs each chunk by its mask, so the last chunk comes out as it does offline.",
    workaround="Running the offline MVDR on all chunks so far may stay.",
    targets=["torchaudio.transforms._multi_channel"],
    symbols=["MVDR._get_updated_psd_speech", "MVDR._get_updated_psd_noise"],
    calls=["MVDR"],
    gates=[Gate(TORCHAUDIO)],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"], fails_with=[r"the second chunk is off"]),
    kind="silent",
    changes_features=True,
)
