"""Correct Wednesday's price, and drop Monday's."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import provide
from qlib.data.storage.file_storage import FileFeatureStorage

provide(A=[10, 11, 99, 13, 14])
closes = FileFeatureStorage("A", "close", "day")
closes.write([12], index=2)
closes.rebase(start_index=1)
require(closes.data.to_dict() == {1: 11, 2: 12, 3: 13, 4: 14}, f"the prices are {closes.data.to_dict()}")
