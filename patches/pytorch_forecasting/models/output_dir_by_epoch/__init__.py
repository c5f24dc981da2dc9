from compatshim import Gate, Patch, Reproducer

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING

PATCH = Patch(
    summary=(
        'With write_interval="epoch", predict\'s file lacks the index and all else that was asked for. With '
        '"batch_and_epoch" that file is never written.'
    ),
    cause="It saves only the list of outputs, and each batch's file empties that list. A batch's own file has it all.",
    change=(
        "Writes the file in both cases. With return_index or another return_ option, it holds what predict would "
        "return. Without one, it is still a list with each batch's output."
    ),
    workaround="If you pass a return_ option, and read that file as a list of batches, read its .output instead.",
    targets=BASE_MODEL_MODULES,
    symbols=[
        "PredictCallback._keeps_written_batches",
        "PredictCallback.write_on_batch_end",
        "PredictCallback.write_on_epoch_end",
    ],
    calls=["BaseModel.predict"],
    gates=[Gate(PYTORCH_FORECASTING)],
    reproducer=Reproducer(fails_with=[r"the file holds no index"]),
    kind="silent",
)
