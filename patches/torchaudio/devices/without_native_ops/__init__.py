from compatshim import Gate, Patch, Reproducer, Symptom, Target

from ... import TORCHAUDIO

PATCH = Patch(
    summary="import torchaudio fails when its CUDA build is installed beside a CPU-only torch.",
    cause="Its native library needs CUDA libraries that are not there.",
    change=(
        "Imports it with a warning, as a build without that library. Transforms work, lfilter is slower, and "
        "rnnt_loss and forced_align are missing."
    ),
    workaround=(
        "Delete any stub that you put in `sys.modules` for `torchaudio` or `torchaudio._extension`. "
        "If it stays, Python uses the stub and this patch has no effect."
    ),
    targets=[
        Target("torchaudio._internal.module_utils", "answer_is_available"),
        Target("torchaudio._extension.utils", "answer_load_lib"),
    ],
    symbols=["torchaudio._extension.utils._load_lib", "torchaudio._internal.module_utils.is_module_available"],
    calls=["import torchaudio"],
    gates=[Gate(TORCHAUDIO)],
    symptoms=[
        Symptom(
            r"Could not load this library: \S*torchaudio|lib(cudart|torch_cuda|c10_cuda)\.so\S*: cannot open shared"
            r"|libtorchaudio\.so: undefined symbol",
            frames=["torchaudio/_extension"],
        )
    ],
    default=False,
    reproducer=Reproducer(may_skip=["native library loads here"]),
    kind="crash",
    for_dependencies=True,
)
