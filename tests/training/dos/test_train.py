import numpy as np
import pytest

from pusoy.bots.dos import weights
from training.dos import policy, train
from training.dos.runs import Run


def test_an_interrupted_run_resumes_to_the_same_weights(tmp_path, monkeypatch):
    def run(name):
        policy.train(tmp_path / name, deals=128, batch=32)

    def save_and_stop(self, save=Run._save):
        save(self)
        raise KeyboardInterrupt

    def first_layer(name):
        return weights.load(tmp_path / name / "policy.npz")["first"]

    run("whole")
    with monkeypatch.context() as patch:
        patch.setattr("training.dos.runs.REPORT_SECONDS", -1)
        patch.setattr(Run, "_save", save_and_stop)
        with pytest.raises(KeyboardInterrupt):
            run("split")
    assert not np.array_equal(first_layer("split"), first_layer("whole"))
    run("split")
    assert np.array_equal(first_layer("split"), first_layer("whole"))


@pytest.mark.parametrize("deals", ["0", "-5", "0.5", "nan", "inf", "many"])
def test_a_length_that_is_no_count_of_deals_is_refused(deals, capsys):
    with pytest.raises(SystemExit):
        train.main(["--reader-deals", deals])
    assert f"'{deals}' is not a number of at least 1" in capsys.readouterr().err


def test_without_pytorch_it_says_what_to_install_before_it_starts(monkeypatch, capsys):
    monkeypatch.setattr(train, "find_spec", lambda _: None)
    with pytest.raises(SystemExit):
        train.main([])
    assert ".[train]" in capsys.readouterr().err
