from compatshim import Gate, Patch, Reproducer, Symptom, Target

from ... import QLIB

PATCH = Patch(
    summary="A torch model saved on a GPU does not load without one, and HIST does not run without one.",
    cause="Models are plain pickles, which hold GPU tensors and the device to predict on. HIST assumes a GPU.",
    change=(
        "If Qlib fails to unpickle tensors of a missing GPU, it loads them again on cuda:0 or the CPU, and the models "
        "among them use that device. So do Qlib's torch models whose own device is missing. HIST loads pretrained GPU "
        "weights, and runs, on the CPU."
    ),
    workaround=(
        "Delete your own unpickler, the lines that reset model.device after loading, and your replacement for "
        "torch.get_device. They work as before if they stay."
    ),
    targets=[
        Target("qlib.utils.serial", "mend_serializable"),
        Target("qlib.workflow.recorder", "mend_recorder"),
        Target("qlib.utils.mod", "mend_pickle_loads"),
        Target("qlib.utils.objm", "mend_pickle_loads"),
        Target("qlib.contrib.online.utils", "mend_pickle_loads"),
        Target("qlib.contrib.model.pytorch_*", "mend_torch_models"),
        Target("qlib.contrib.model.pytorch_hist", "mend_hist"),
    ],
    symbols=[
        "ADARNN.__setstate__",
        "ADD.__setstate__",
        "ALSTM.__setstate__",
        "DNNModelPytorch.__setstate__",
        "GATs.__setstate__",
        "GRU.__setstate__",
        "GeneralPTNN.__setstate__",
        "HIST.__setstate__",
        "IGMTF.__setstate__",
        "KRNN.__setstate__",
        "LSTM.__setstate__",
        "LocalformerModel.__setstate__",
        "SFM.__setstate__",
        "Sandwich.__setstate__",
        "TCN.__setstate__",
        "TCTS.__setstate__",
        "TRAModel.__setstate__",
        "TabnetModel.__setstate__",
        "TransformerModel.__setstate__",
        "HIST.fit",
        "HISTModel.forward",
        "MLflowRecorder.load_object",
        "Serializable.load",
        "qlib.contrib.online.utils.pickle",
        "qlib.utils.mod.pickle",
        "qlib.utils.objm.pickle",
    ],
    calls=["Serializable.load", "MLflowRecorder.load_object", "init_instance_by_config", "HIST.fit", "HIST.predict"],
    gates=[Gate(QLIB)],
    symptoms=[
        Symptom(
            r"Attempting to deserialize object on (a )?CUDA device",
            frames=["qlib/utils/", "qlib/workflow/recorder.py", "qlib/contrib/online/", "pytorch_hist.py"],
        ),
        Symptom(r"Device index must not be negative", frames=["qlib/contrib/model/pytorch_hist.py"]),
    ],
    reproducer=Reproducer(simulated_gpus=1),
    kind="crash",
)
