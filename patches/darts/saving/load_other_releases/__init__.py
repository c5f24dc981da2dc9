from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="darts 0.33 can't load a torch model or checkpoint that another release saved.",
    cause="It reads the model's file with pickle, and every other release writes it with torch.save.",
    change="Reads such a file with torch.load. Like pickle, that runs code from the file. Saving is not changed.",
    workaround="Nothing. Files that you have converted still load.",
    targets=["darts.models.forecasting.forecasting_model"],
    symbols=["ForecastingModel.load"],
    calls=["TorchForecastingModel.load", "TorchForecastingModel.load_from_checkpoint"],
    gates=[Gate(BACKPORTS, since="0.33", fixed="0.34")],
    symptoms=[
        Symptom(r"A load persistent id instruction was encountered", frames=["forecasting/torch_forecasting_model.py"])
    ],
    upstream=["https://github.com/unit8co/darts/pull/2692"],
    kind="crash",
)
