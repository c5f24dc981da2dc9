NEWEST_TESTED = {
    "darts": "0.48.1",
    "gluonts": "0.17.0",
    "pytorch_forecasting": "1.8.0",
    "qlib": "0.9.7",
    "torchaudio": "2.11.1",
}
