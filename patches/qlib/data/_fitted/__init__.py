"""Keeps a model in agreement with its dataset about a fix that changes a handler's data.

Qlib saves the two apart, and often builds the dataset anew from its config. So a handler notes what each fix did to its
data, and a model records what it was fitted on. A patch declares these targets, and binds `guard = FEED.guard`.
"""

from compatshim import Target

TARGETS = [Target("qlib.data.dataset.handler", "guard"), Target("qlib.model.base", "guard")]
_SYMBOLS = ["DataHandlerLP.cast", "DataHandlerLP.setup_data", "Model.__getattribute__"]
LOADING_SYMBOLS = ["DataHandler.setup_data", *_SYMBOLS]
PROCESSING_SYMBOLS = ["DataHandlerLP.process_data", *_SYMBOLS]
