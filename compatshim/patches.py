"""In a clone, makes the sibling `patches/` folder `compatshim.patches`. A wheel has the folder instead."""

import os

__path__ = [os.path.join(os.path.dirname(os.path.dirname(__file__)), "patches")]
