import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

import pytest
from support.loopback import is_isolated
from support.machines import Machines, is_listening, wait_until
from support.ports import free_port
from support.sandbox import write

NO_NAMESPACE = (
    "this may look for a route to outside, so it needs a loopback-only namespace, and `unshare -rn` gave none"
)
RAY_OFFLINE = {
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # its address is then loopback, and is not found by a route to outside
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_USAGE_STATS_REPORT_URL": "none",  # it would still report that reports are off
    "RAY_AUTH_MODE": "disabled",
    "RAY_enable_worker_prestart": "0",
    "RAY_prestart_worker_first_driver": "0",
}
# The first of those also keeps `ray start` from adding a node. This lifts it for that command, not for what it starts.
RAY_SECOND_NODE = """
from ray.scripts.scripts import main, ray_constants, services
ray_constants.ENABLE_RAY_CLUSTER = True
services.node_ip_address_from_perspective = lambda address=None: "127.0.0.1"
main()
"""


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and NO_NAMESPACE not in str(report.longrepr):
        report.outcome = "failed"
    return report


@pytest.fixture(scope="module")
def machines():
    folder = Path(tempfile.mkdtemp(prefix="cs"))  # short, for Ray's sockets
    machines = Machines(folder)
    yield machines
    machines.stop()
    shutil.rmtree(folder, ignore_errors=True)


@pytest.fixture(scope="module")
def isolation():
    if not is_isolated():
        pytest.skip(NO_NAMESPACE)


@pytest.fixture(scope="module")
def ray_variables(machines, isolation):
    # Ray asks the clouds' metadata services where it is, unless this file says so.
    write(machines.folder / "ray_bootstrap_config.yaml", "provider: {type: local}\nmax_workers: 0\n")
    return {**RAY_OFFLINE, "HOME": machines.folder, "RAY_TMPDIR": machines.folder}


@pytest.fixture(scope="module")
def ray_cluster(machines, ray_variables):
    """The head has fakelib and compatshim. The other node, whose resource is "bare", has neither, and no CPUs."""
    port, client_port = free_port(), free_port()
    start = ["start", "--block", "--object-store-memory=80000000", "--num-gpus=0"]
    head = ["--head", f"--port={port}", f"--ray-client-server-port={client_port}", "--include-dashboard=false"]
    head += ["--num-cpus=4", "--disable-usage-stats", '--resources={"head": 100}']
    other = [f"--address=127.0.0.1:{port}", "--node-ip-address=127.0.0.2", "--num-cpus=0", '--resources={"bare": 100}']
    other += ["--min-worker-port=21000", "--max-worker-port=21999", "--dashboard-agent-listen-port=0"]
    for command, variables in (
        ([sys.executable, "-um", "ray.scripts.scripts", *start, *head], {"PYTHONPATH": machines.site}),
        ([machines.bare, "-uc", RAY_SECOND_NODE, *start, *other], {}),
    ):
        log = machines.folder / f"{len(machines.started)}.log"
        node = machines.start(*command, **ray_variables, **variables)
        wait_until(lambda log=log: "Ray runtime started" in log.read_text(), node)
    return {**ray_variables, "RAY_ADDRESS": f"127.0.0.1:{port}", "CLIENT": f"ray://127.0.0.1:{client_port}"}


@pytest.fixture(scope="module")
def dask_cluster(machines):
    """Starts a scheduler with no workers, and returns its address."""

    def start():
        port = free_port()
        options = ["--host=127.0.0.1", f"--port={port}", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
        wait_until(partial(is_listening, port), machines.start(machines.bare, "-m", "dask", "scheduler", *options))
        return f"tcp://127.0.0.1:{port}"

    return start
