import os
import sys

if __name__ == "__main__":
    # `python -m` puts the working directory on the path, and nothing may be run from there.
    if sys.path and sys.path[0] in ("", os.getcwd()):
        del sys.path[0]

    from ._cli import main

    sys.exit(main())
