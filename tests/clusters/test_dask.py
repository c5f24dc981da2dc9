import os
import sys

import pytest
from support.machines import end
from support.sandbox import FIX, write

TASKS = """
ADDRESS = os.environ.get("ADDRESS")

def ask(function=answer, **options):
    return client.submit(function, pure=False, **options).result(100)
"""
WORKER = ["-m", "dask", "worker", "--host=127.0.0.1", "--nthreads=1", "--no-dashboard"]
WORKER += ["--dashboard-address=127.0.0.1:0", "--death-timeout=60"]


@pytest.fixture(scope="module")
def shared(machines, dask_cluster):
    """A cluster whose one worker has fakelib and compatshim. Each test leaves it to the next."""
    address = dask_cluster()
    machines.start(sys.executable, *WORKER, address, PYTHONPATH=machines.site)
    return address


@pytest.fixture
def drive(machines, shared):
    return lambda code, **variables: machines.drive(TASKS, code, ADDRESS=shared, **variables)


@pytest.fixture(scope="module")
def empty(dask_cluster):
    return dask_cluster()


@pytest.fixture
def drive_one(machines, empty):
    """Runs a driver against a new worker."""
    workers = []

    def run(code, python=sys.executable, driver=(), **variables):
        workers.append(machines.start(python, *WORKER, "--no-nanny", empty, **variables))
        connect = "import distributed\nclient = distributed.Client(ADDRESS)\nclient.wait_for_workers(1, 100)\n"
        return machines.drive(TASKS + connect, code, ADDRESS=empty, **dict(driver))

    yield run
    for worker in workers:
        end(worker)


def test_tasks_follow_each_call(drive):
    drive("""
    from dask.distributed import Client
    import dask, joblib

    class Actor:
        def answer(self):
            return answer()

    client = Client(ADDRESS)
    actor = client.submit(Actor, actor=True).result()
    assert ask() == "wrong"
    compatshim.apply()
    assert actor.answer().result() == ask() == dask.delayed(answer)().compute() == "right"
    with compatshim.applied(enable="fakelib.extra", strict=True):
        assert list(client.run(selection).values()) == [(True, ["fakelib.extra"])]
        with joblib.parallel_config("dask"):
            assert joblib.Parallel(2)(joblib.delayed(answer)(n) for n in range(2)) == ["right+extra"] * 2
    assert client.gather(client.map(answer, range(20))) == ["right"] * 20
    compatshim.revert()
    assert ask() == "wrong"
    compatshim.apply()
    assert ask() == "right"
    compatshim.apply(children=False)
    assert ask() == "wrong"
    """)


def test_variables_a_restart_and_a_tasks_own_client(drive):
    drive(
        """
        import distributed

        def nested():
            with distributed.worker_client() as own:
                return own.submit(answer, pure=False).result()

        client = distributed.Client(ADDRESS)
        before = ask(os.getpid)
        client.restart()
        assert ask(os.getpid) != before and ask() == ask(nested) == "wrong+extra"
        """,
        COMPATSHIM="on",
        COMPATSHIM_ONLY="fakelib.extra",
    )


def test_an_async_client(drive):
    drive("""
    compatshim.apply()
    import asyncio, distributed

    async def main():
        async with distributed.Client(ADDRESS, asynchronous=True) as client:
            assert await client.submit(answer, 1) == "right"
            compatshim.apply(enable="fakelib.extra")
            assert await client.gather([client.submit(answer, n) for n in (2, 3)]) == ["right+extra"] * 2

    asyncio.run(main())
    """)


def test_a_driver_that_dies_leaves_nothing_but_its_work(drive, machines):
    drive("""
    import distributed, pathlib, time

    def later():
        while not os.path.exists("go"):
            time.sleep(0.05)
        pathlib.Path("later").write_text(answer())

    compatshim.apply()
    client = distributed.Client(ADDRESS)
    distributed.fire_and_forget(client.submit(later))
    while not client.run_on_scheduler(lambda dask_scheduler: len(dask_scheduler.clients["fire-and-forget"].wants_what)):
        time.sleep(0.05)
    os._exit(0)
    """)
    drive("""
    import distributed, time
    client = distributed.Client(ADDRESS)
    open("go", "w").close()
    while "compatshim" in str(client.run(lambda dask_worker: list(dask_worker.plugins))):
        time.sleep(0.05)
    assert ask() == "wrong"
    assert "compatshim" not in client.run_on_scheduler(lambda dask_scheduler: str(list(dask_scheduler.plugins)))
    """)
    assert (machines.work / "later").read_text() == "right"


def test_a_second_driver_with_another_selection_is_refused(drive, machines):
    code = "import distributed, sys; distributed.Client(sys.argv[1]).submit(abs, 1).result()"
    write(machines.work / "second.py", code)
    drive("""
    import distributed, subprocess
    compatshim.apply(enable="fakelib.extra")
    client = distributed.Client(ADDRESS)
    client.wait_for_workers(1)
    environment = {**os.environ, "_COMPATSHIM_SELECTION": "", "COMPATSHIM": "on"}
    second = subprocess.run([sys.executable, "second.py", ADDRESS], env=environment, capture_output=True, text=True)
    assert second.returncode and "another program with another selection" in second.stderr, second.stderr
    assert ask() == "right+extra"
    """)


def test_workers_that_join_later(machines, dask_cluster):
    code = f"""
    import distributed, subprocess
    compatshim.apply()
    client = distributed.Client(ADDRESS)
    clean = {{name: value for name, value in os.environ.items() if "COMPATSHIM" not in name}}
    kinds = {{"full": (sys.executable, SITE), "lacking": (BARE, SITE), "empty": (BARE, "")}}
    command = [*{WORKER!r}, "--no-nanny", ADDRESS, "--resources"]
    on = lambda name, function=answer: ask(function, resources={{name: 1}})
    workers = [
        subprocess.Popen([python, *command, name + "=1"], env=dict(clean, PYTHONPATH=path))
        for name, (python, path) in kinds.items()
    ]
    try:
        assert on("full") == "right"
        fails(lambda: on("lacking", lambda: 1), *NOT_INSTALLED)
        assert on("empty", lambda: "compatshim" in sys.modules) is False
        fails(lambda: on("empty", lambda: sys.path.append(SITE) or answer()), *NOT_INSTALLED)
        compatshim.revert()
        assert on("lacking") == on("empty") == "wrong"
    finally:
        for worker in workers:
            worker.kill()
    """
    machines.drive(TASKS, code, ADDRESS=dask_cluster())


def test_a_worker_without_compatshim_can_be_mended(drive_one, machines):
    result = drive_one(
        """
        compatshim.apply()
        fails(ask, *NOT_INSTALLED)
        clone = os.path.dirname(compatshim.__path__[0])
        client.run(lambda: sys.path.append(clone))
        assert ask() == "right"
        """,
        machines.bare,
        PYTHONPATH=machines.site,
    )
    assert "CompatshimWarning" in result.stderr


def test_a_worker_whose_selection_would_differ(drive_one, machines):
    installed = machines.folder / "installed"
    write(installed / "team-0.dist-info" / "entry_points.txt", "[compatshim.catalogues]\nteam = team\n")
    write(installed / "team" / "__init__.py", "")
    own, machines.catalogue = machines.catalogue, installed / "team"
    machines.patch("unknown", fix=FIX)
    machines.catalogue = machines.folder / "other"
    machines.patch("answer", extra="default=False")
    machines.patch("extra", extra="default=False")
    other, machines.catalogue = machines.catalogue, own
    drive_one(
        """
        compatshim.apply()
        fails(ask, "lacks fakelib.unknown", "Install the driver's compatshim")
        compatshim.apply(disable="fakelib.unknown")
        fails(ask, "has another default for fakelib.answer")
        compatshim.apply(enable=["fakelib.answer", "fakelib.extra"])
        fails(ask, "would run without fakelib.extra: disabled by COMPATSHIM_DISABLE")
        compatshim.apply(disable="fakelib.extra")
        assert ask() == "right"
        """,
        driver={"PYTHONPATH": installed},
        PYTHONPATH=machines.site,
        COMPATSHIM_PATH=other,
        COMPATSHIM_DISABLE="fakelib.extra",
    )


def test_a_real_library(drive_one):
    drive_one(
        """
        def read_twice():
            from gluonts.itertools import Cached, batcher
            cached = Cached(list(range(6)))
            return list(zip(cached, (number for batch in batcher(cached, 3) for number in batch)))

        in_step = [(number, number) for number in range(6)]
        assert ask(read_twice) != in_step
        compatshim.apply()
        assert ask(read_twice) == in_step
        """,
        PYTHONPATH=os.path.join(sys.prefix, "gluonts"),  # the nox session keeps it from the other tests' workers
    )


@pytest.mark.whole_job
def test_a_patch_that_fails_on_a_worker(drive_one, machines):
    write(machines.folder / "changed" / "fakelib" / "__init__.py", "__version__ = '1.5'")
    write(machines.folder / "changed" / "fakelib" / "core.py", "")
    result = drive_one(
        """
        ask(lambda: __import__("fakelib.core") and None)
        compatshim.apply()
        assert ask(lambda: 1) == 1
        compatshim.apply(strict=True)
        fails(lambda: ask(lambda: 1), "is strict", "fakelib.answer could not be applied")
        """,
        PYTHONPATH=machines.folder / "changed",
    )
    assert "on the worker on" in result.stderr and "fakelib.answer could not be applied" in result.stderr


@pytest.mark.whole_job
def test_local_clusters(machines, isolation):
    code = """
    import distributed
    if __name__ == "__main__":
        host = {"host": "127.0.0.1"}
        distributed.utils._get_ip = lambda *args, **kwargs: "127.0.0.1"  # it would look for a route to outside
        for options in ({"processes": False}, {"processes": False, "protocol": "tcp://", **host}, host):
            compatshim.apply()
            with distributed.Client(n_workers=1, dashboard_address=None, **options) as client:
                assert ask() == "right"
                compatshim.apply(enable="fakelib.extra")
                assert ask() == answer() == "right+extra"
                compatshim.revert()
                assert ask() == "wrong"
    """
    machines.drive(TASKS, code)
