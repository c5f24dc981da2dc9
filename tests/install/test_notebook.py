"""The extension and its magic, in a real kernel."""

import json
import re

from support.sandbox import STRIKING_FIX, write

CLIENT = """
import json, sys
from jupyter_client.manager import start_new_kernel
manager, client = start_new_kernel(kernel_name="python3")
for cell in json.load(sys.stdin):
    shown = []
    reply = client.execute_interactive(cell, timeout=100, output_hook=lambda message: shown.append(message["content"]))
    print(json.dumps([reply["content"]["status"], [each["data"] for each in shown if "data" in each]]))
manager.shutdown_kernel()
"""
MAGIC = "%%compatshim_audit\n"
POOL = "_ = joblib.Parallel(2)(joblib.delayed(ask)() for _ in range(4))"


def test_a_cell_gets_its_own_report(sandbox, install, wheel, tmp_path):
    sandbox.patch(fix=STRIKING_FIX, extra='kind="silent"')
    write(sandbox.work / "<b>.py", "answer()")
    cells = [
        "import joblib\nfrom fakelib.core import answer\n%load_ext compatshim\n%reload_ext compatshim",
        f"def ask():\n    return answer()\n{POOL}\nask()",
        f"{MAGIC}\nkept = answer()\nkept",
        f"{MAGIC}answer(False), kept",
        f"{MAGIC}{POOL};",
        f"{MAGIC}%run -i '<b>.py'\n1 / 0",
    ]
    python = install(wheel, "ipykernel", "joblib") / "python"
    lines = sandbox.run(python, "-c", CLIENT, input=json.dumps(cells), HOME=tmp_path).stdout.splitlines()
    statuses, (_, plain, struck, clean, pooled, crashed) = zip(*map(json.loads, lines))
    assert statuses == ("ok",) * 5 + ("error",)
    assert plain[0]["text/plain"] == struck[1]["text/plain"] == "'right'"
    assert all(text in struck[0]["text/html"] for text in ("<table>", ">this cell:3<", ">fakelib.answer<", ">1<"))
    assert "No known bug struck" in clean[0]["text/html"] and clean[1]["text/plain"] == "('right', 'right')"
    assert re.search(r">(In\[2\]|ask\(\)):2<", pooled[0]["text/html"]) and ">4<" in pooled[0]["text/html"]
    assert "&lt;b&gt;.py:1" in crashed[0]["text/html"]
