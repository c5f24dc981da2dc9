import sys

import pytest
from support import released
from support.sandbox import write

TASKS = """
def actor_class():
    class Actor:
        def answer(self):
            return answer()

        def submit(self):
            return ask()
    return ray.remote(num_cpus=0, resources={"head": 1})(Actor)

def ask(function=answer, **options):
    return ray.get(ray.remote(function).options(**options).remote(), timeout=100)

def on_bare(function=answer, **variables):
    return ask(function, num_cpus=0, resources={"bare": 1}, max_retries=-1, runtime_env={"env_vars": variables})
"""


@pytest.fixture
def drive(machines, ray_cluster):
    return lambda code, **variables: machines.drive(TASKS, code, **{**ray_cluster, **variables})


def test_tasks_and_actors_follow_each_call(drive):
    drive("""
    import ray
    ray.init(address=os.environ["RAY_ADDRESS"])
    early = actor_class().remote()
    assert ask() == ray.get(early.answer.remote()) == "wrong"

    compatshim.apply()
    assert ask() == ray.get(early.answer.remote()) == ray.get(early.submit.remote()) == "right"
    assert ask(lambda: ray.get(ray.remote(answer).remote())) == "right"

    with compatshim.applied(enable="fakelib.extra", strict=True):
        submitted, late = ray.remote(answer).remote(), actor_class().remote()
        assert ask(selection) == (True, ["fakelib.extra"])
        assert ray.get(late.answer.remote()) == "right+extra"
    assert ray.get(submitted) == "right+extra" and ray.get(late.answer.remote()) == "right"

    compatshim.revert()
    assert ask() == ray.get(early.answer.remote()) == ray.get(late.answer.remote()) == "wrong"
    assert ray.get(late.submit.remote()) == "wrong"
    """)


def test_variables_an_implicit_init_and_joblib(drive):
    drive(
        """
        import joblib, ray, ray.util.joblib
        assert ask() == "wrong+extra"
        ray.util.joblib.register_ray()
        with joblib.parallel_config("ray", ray_remote_args={"num_cpus": 1}):
            assert joblib.Parallel(2)(joblib.delayed(answer)() for _ in range(2)) == ["wrong+extra"] * 2
        """,
        COMPATSHIM="on",
        COMPATSHIM_ENABLE="fakelib.extra",
        COMPATSHIM_DISABLE="fakelib.answer",
    )


def test_the_programs_own_runtime_env_is_kept(drive):
    drive("""
    compatshim.apply()
    import ray

    def hook():
        os.environ["HOOK"] = os.environ.get("HOOK", "") + answer()

    def seen():
        return [os.environ.get(name) for name in ("HOOK", "JOB", "TASK")]

    ray.init(runtime_env={"worker_process_setup_hook": hook, "env_vars": {"JOB": "job"}})
    own = {"env_vars": {"TASK": "task"}}
    assert ray.get(ray.remote(runtime_env=own)(seen).options(num_cpus=1).remote()) == ["right", "job", "task"]
    assert own == {"env_vars": {"TASK": "task"}}

    def nested():
        compatshim.apply(enable="fakelib.extra")
        return ray.get(ray.remote(seen).remote())

    assert ask(nested, runtime_env=own) == ["right+extra", "job", "task"]
    assert ask(lambda: ask(runtime_env={"env_vars": {"COMPATSHIM": "off"}})) == "wrong"
    variables = {"COMPATSHIM_ENABLE": "fakelib.extra", "COMPATSHIM_DISABLE": "fakelib.answer"}
    assert ask(runtime_env={"env_vars": variables}) == "wrong+extra"
    """)


def test_a_worker_without_compatshim(drive):
    drive("""
    import ray
    compatshim.apply()
    assert on_bare(lambda: "compatshim" in sys.modules) is False
    assert on_bare(lambda: ray.get(ray.remote(answer).remote())) == "right"
    fails(lambda: on_bare(lambda: sys.path.append(SITE) or answer()), *NOT_INSTALLED)
    fails(lambda: on_bare(lambda: 1, PYTHONPATH=SITE), *NOT_INSTALLED)

    options = {"resources": {"bare": 1}, "max_restarts": -1, "runtime_env": {"env_vars": {"PYTHONPATH": SITE}}}
    actor = actor_class().options(**options).remote()
    fails(lambda: ray.get(actor.answer.remote(), timeout=100), *NOT_INSTALLED)

    compatshim.apply(children=False)
    assert on_bare(PYTHONPATH=SITE) == "wrong"
    """)


@pytest.mark.whole_job
def test_a_worker_with_an_earlier_release(drive, tmp_path):
    release = released.export("0.2.0", tmp_path)
    drive(f"""
    import ray
    compatshim.apply()
    fails(lambda: on_bare(PYTHONPATH=SITE + os.pathsep + {str(release)!r}), "is too old", compatshim.__version__)
    """)


@pytest.mark.whole_job
def test_running_actors_of_each_kind(drive):
    result = drive("""
    import ray, time

    class Async:
        async def answer(self):
            return answer()

    options = {"resources": {"bare": 1}, "runtime_env": {"env_vars": {"PYTHONPATH": SITE}}}
    bare = [each.options(**options).remote() for each in (actor_class(), ray.remote(num_cpus=0)(Async))]
    restarting = actor_class().options(max_restarts=1).remote()
    others = [restarting, actor_class().options(max_concurrency=4).remote(), ray.remote(num_cpus=1)(Async).remote()]
    assert ray.get([each.answer.remote() for each in bare + others]) == ["wrong"] * 5
    without_libraries = actor_class().options(resources={"bare": 1}).remote()
    compatshim.apply()
    assert ray.get(without_libraries.submit.remote()) == "wrong"
    assert ray.get([each.answer.remote() for each in others]) == ["right"] * 3
    for each in bare:
        fails(lambda: ray.get(each.answer.remote()), *NOT_INSTALLED)

    ray.kill(restarting, no_restart=False)
    time.sleep(1)
    for _ in range(100):
        try:
            assert ray.get(restarting.answer.remote()) == "right"
            break
        except ray.exceptions.ActorUnavailableError:
            time.sleep(0.3)
    else:
        raise AssertionError("it did not restart")

    compatshim.revert()
    assert ray.get([each.answer.remote() for each in bare]) == ["wrong"] * 2
    kept = actor_class().options(name="kept", namespace="all", lifetime="detached", get_if_exists=True).remote()
    ray.get(kept.answer.remote())
    ray.shutdown()

    compatshim.apply()
    assert ask() == "right"
    assert ray.get(ray.get_actor("kept", "all").answer.remote()) == "wrong"
    """)
    assert "belongs to another job" in result.stderr and "what it submits lacks that" in result.stderr


@pytest.mark.whole_job
def test_compatshim_run_and_auto(machines, ray_cluster):
    code = "import ray\nprint(ray.get(ray.remote(lambda: __import__('fakelib.core').core.answer()).remote()))"
    script = write(machines.work / "job.py", code)
    result = machines.cli("run", "--enable", "fakelib.extra", "--", sys.executable, script, **ray_cluster)
    assert result.stdout.split()[-1] == "right+extra"

    auto_file = write(machines.folder / "auto.txt", "format=1\nCOMPATSHIM_ONLY=fakelib.extra\n")
    start = f"import _compatshim_start as start; start.AUTO_FILE = {str(auto_file)!r}; start.start()"
    python = machines.venv("auto", str(released.ROOT), start)
    assert machines.run(python, script, **ray_cluster).stdout.split()[-1] == "wrong+extra"


@pytest.mark.whole_job
def test_a_cluster_that_the_driver_starts(machines, ray_variables):
    code = """
    import ray
    compatshim.apply()
    ray.init(address="local", num_cpus=1, num_gpus=0, include_dashboard=False, object_store_memory=80_000_000)
    assert ask() == "right"
    compatshim.revert()
    assert ask() == "wrong"
    """
    machines.drive(TASKS, code, **ray_variables)


@pytest.mark.whole_job
def test_ray_client(drive):
    result = drive("""
    import ray
    compatshim.apply()
    early = ray.remote(answer)
    ray.init(os.environ["CLIENT"], runtime_env={"env_vars": {"JOB": "job"}})
    actor = actor_class().remote()
    assert ray.get(early.remote()) == ask() == ray.get(actor.answer.remote()) == "right"
    own = ray.remote(runtime_env={"env_vars": {"TASK": "task"}})(lambda: (os.environ["JOB"], os.environ["TASK"]))
    assert ray.get(own.remote()) == ("job", "task")
    fails(lambda: on_bare(PYTHONPATH=SITE), *NOT_INSTALLED)
    print("changing", file=sys.stderr)
    compatshim.apply(enable="fakelib.extra")
    assert ask() == "right+extra" and ray.get(actor.answer.remote()) == "right"
    """)
    assert result.stderr.index("changing") < result.stderr.index("keeps the patches that it was created with")


@pytest.mark.whole_job
def test_tune(drive):
    drive("""
    compatshim.apply(enable="fakelib.extra")
    import ray
    from ray import tune
    settings = {"run_config": tune.RunConfig(storage_path=os.path.abspath("tune"), verbose=0)}
    results = tune.Tuner(lambda config: {"answer": answer()}, **settings).fit()
    assert results[0].metrics["answer"] == "right+extra"

    on_bare = tune.with_resources(lambda config: sys.path.append(SITE) or {"answer": answer()}, {"bare": 1, "cpu": 0})
    (error,) = tune.Tuner(on_bare, **settings).fit().errors
    assert all(word in str(error) for word in NOT_INSTALLED), error
    """)


@pytest.mark.whole_job
def test_train(drive):
    drive("""
    compatshim.apply(enable="fakelib.extra")
    import ray
    from ray.train import RunConfig, ScalingConfig
    from ray.train.v2.api.data_parallel_trainer import DataParallelTrainer

    def train():
        assert answer() == "right+extra"

    config = RunConfig(storage_path=os.path.abspath("train"), worker_runtime_env={"env_vars": {"PYTHONPATH": SITE}})
    DataParallelTrainer(train, scaling_config=ScalingConfig(num_workers=1), run_config=config).fit()
    on_bare = ScalingConfig(num_workers=1, resources_per_worker={"CPU": 0, "bare": 1})
    fails(DataParallelTrainer(lambda: None, scaling_config=on_bare, run_config=config).fit, *NOT_INSTALLED)
    """)
