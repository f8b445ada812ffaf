import numpy as np
import pytest

from training.dos import reading, train
from training.dos.runs import Run


@pytest.mark.parametrize("trainer", [train, reading])
def test_an_interrupted_run_resumes_to_the_same_weights(trainer, tmp_path, monkeypatch):
    def run(name):
        trainer.main([name, "--deals", "128", "--batch", "32", "--runs", str(tmp_path)])

    def save_and_stop(self, save=Run._save):
        save(self)
        raise KeyboardInterrupt

    def first_layer(name):
        with np.load(tmp_path / f"{name}.npz") as layers:
            return layers["first"]

    run("whole")
    with monkeypatch.context() as patch:
        patch.setattr("training.dos.runs._REPORT_SECONDS", -1)
        patch.setattr(Run, "_save", save_and_stop)
        with pytest.raises(KeyboardInterrupt):
            run("split")
    assert not np.array_equal(first_layer("split"), first_layer("whole"))
    run("split")
    assert np.array_equal(first_layer("split"), first_layer("whole"))
