from compatshim import Gate, Patch, Reproducer, Symptom, Target
from compatshim.kit.dependencies import SOUNDFILE

from ... import TORCHAUDIO

PATCH = Patch(
    summary="Speech toolkits fail on torchaudio.sox_effects or torchaudio.utils.sox_utils.",
    cause="torchaudio 2.9 removed them, with its copy of the SoX library.",
    change="Brings them back on the sox program. Without that, an effect raises an error that says how to get it.",
    workaround=(
        "Delete your own stubs of these modules. If they stay, they win. A script that tests for sox_effects and "
        "otherwise resamples by itself now takes its SoX branch where SoX is installed."
    ),
    targets=[Target("torchaudio", "provide_effects"), Target("torchaudio.utils", "provide_utils")],
    symbols=[
        "torchaudio.__getattr__",
        "torchaudio.__path__",
        "torchaudio.utils.__getattr__",
        "torchaudio.utils.__path__",
    ],
    calls=[
        "apply_effects_tensor",
        "apply_effects_file",
        "import torchaudio.sox_effects",
        "import torchaudio.utils.sox_utils",
    ],
    gates=[Gate(TORCHAUDIO, since="2.9")],
    symptoms=[
        Symptom(
            r"module 'torchaudio(\.utils)?' has no attribute 'sox_(effects|utils)'"
            r"|cannot import name 'sox_(effects|utils)' from 'torchaudio"
            r"|No module named 'torchaudio\.(sox_effects|utils\.sox_utils)'"
        )
    ],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"]),
    kind="crash",
    requires=[SOUNDFILE],
    for_dependencies=True,
)
