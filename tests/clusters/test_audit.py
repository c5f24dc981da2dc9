"""An audit gathers from workers that were started apart, whether or not they can see its folder."""

import json
import sys

import pytest
from support.sandbox import STRIKING_FIX, write

WORK = """
import os, sys

def work():
    import fakelib.core
    assert fakelib.core.answer() == "right"

class Actor:
    def work(self):
        work()
"""
RAY = """
import ray

class Waiting:
    async def work(self):
        work()

ray.init(address=os.environ[sys.argv[1]])
actors = [ray.remote(num_cpus=0, resources={"head": 1})(each).remote() for each in (Actor, Waiting)]
ray.get([*(ray.remote(work).remote() for _ in range(5)), *(each.work.remote() for each in actors)])
"""
DASK = """
import distributed
client = distributed.Client(sys.argv[1])
client.wait_for_workers(1, 100)
client.gather([client.submit(work, pure=False) for _ in range(5)])
client.run(work)
client.submit(Actor, actor=True).result().work().result()
"""
# The driver gets a temporary folder that no other process can see, as on a machine of its own.
APART = ["unshare", "-m", "sh", "-c", 'mount -t tmpfs none "$TMPDIR" && exec "$@"', "-"]


@pytest.fixture(scope="module", autouse=True)
def striking(machines):
    machines.patch(fix=STRIKING_FIX, extra='kind="silent"')
    (machines.folder / "private").mkdir()


def audit(machines, code, argument, is_apart, **variables):
    command = ["-m", "compatshim", "audit", "--json", "-", "--", sys.executable, "job.py", argument]
    write(machines.work / "job.py", WORK + code)
    result = machines.run(*APART * is_apart, sys.executable, *command, TMPDIR=machines.folder / "private", **variables)
    assert "CompatshimWarning" not in result.stderr
    return [(each["count"], each["where"], each["kind"]) for each in json.loads(result.stdout)["struck"]]


@pytest.mark.parametrize(
    ("address", "is_apart", "ending"),
    [
        ("RAY_ADDRESS", True, ""),
        pytest.param("RAY_ADDRESS", False, "", marks=pytest.mark.whole_job),
        pytest.param("RAY_ADDRESS", True, "ray.shutdown()", marks=pytest.mark.whole_job),
        pytest.param("CLIENT", True, "", marks=pytest.mark.whole_job),
    ],
)
def test_ray(machines, ray_cluster, address, is_apart, ending):
    assert audit(machines, RAY + ending, address, is_apart, **ray_cluster) == [(7, ["job.py:6"], "silent")]


@pytest.mark.usefixtures("isolation")
def test_dask_where_each_audit_gets_only_its_own(machines, dask_cluster):
    address, options = dask_cluster(), ["--host=127.0.0.1", "--nthreads=1", "--no-dashboard", "--no-nanny"]
    machines.start(sys.executable, "-m", "dask", "worker", *options, address, PYTHONPATH=machines.site)
    for is_apart in (True, False, True):
        assert audit(machines, DASK, address, is_apart) == [(7, ["job.py:6"], "silent")]
