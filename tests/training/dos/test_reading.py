import shutil

import numpy as np
import pytest

torch = pytest.importorskip("torch", reason="needs the train extra")

from pusoy.bots.dos import reader, weights  # noqa: E402
from pusoy.bots.dos.kernel import belief  # noqa: E402
from pusoy.bots.dos.kernel.bits import new_random  # noqa: E402
from pusoy.bots.dos.kernel.network import aligned_zeros  # noqa: E402
from pusoy.bots.dos.kernel.tables import tables_for  # noqa: E402
from pusoy.dos import Rules  # noqa: E402
from training.dos import reading, watching  # noqa: E402
from training.dos.reader import Reader  # noqa: E402


def test_an_interrupted_run_resumes_to_the_same_weights(tmp_path, monkeypatch):
    def run(name):
        (tmp_path / name).mkdir(exist_ok=True)
        shutil.copy(weights.FOLDER / "policy.npz", tmp_path / name)
        reading.train(tmp_path / name, deals=64, batch=16)
        return reader.load(tmp_path / name / "reader.npz")

    def stop(*_, **__):
        raise KeyboardInterrupt

    whole = run("whole")
    with monkeypatch.context() as patch:
        patch.setattr(reading, "REPORT_SECONDS", -1)
        patch.setattr(reading, "print", stop, raising=False)
        with pytest.raises(KeyboardInterrupt):
            run("split")
    updates, early, _ = torch.load(next((tmp_path / "split").glob("*.checkpoint.pt")))
    monkeypatch.setattr(torch, "manual_seed", lambda _: None)  # so only resuming can match
    split = run("split")
    assert updates == 1
    assert not np.allclose(early["bias"], whole["bias"], atol=1e-5)
    assert all(np.array_equal(split[name], whole[name]) for name in early)


def test_a_changed_policy_gets_a_new_reader(tmp_path):
    def reader_of(layers):
        np.savez(tmp_path / "policy.npz", **layers)
        reading.train(tmp_path, deals=32, batch=16)
        return reader.load(tmp_path / "reader.npz")["bias"]

    with np.load(weights.FOLDER / "policy.npz") as layers:
        assert not np.array_equal(reader_of(layers), reader_of({**layers, "last": -layers["last"]}))


def test_numpy_runs_the_written_file_as_pytorch_runs_the_reader(tmp_path):
    torch.manual_seed(1)
    network, records = Reader(), [[1, 1, 900], [7, 40]]
    with torch.no_grad():
        for layer in network.parameters():
            layer.normal_(0, 0.1)
        network.first[1, :2] = torch.tensor([3, -3])  # too many steps for a byte
        expected = network(torch.tensor([*records[0], *records[1]]), torch.tensor([0, 3])).numpy()
    network.write(tmp_path / "reader.npz")
    found = reader.run(reader.load(tmp_path / "reader.npz"), records)
    assert abs(found - expected).max() < 0.1 * expected.std()


def test_the_kernel_weighs_a_hand_as_the_reader_learned_to():
    network, outputs = Reader(), torch.randn(1, sum(belief.OUTPUT_SIZES))
    record = np.zeros(1, belief.BELIEF)[0]
    record["patterns"] = network.patterns.detach().numpy()
    names = "weights", "thresholds", "pattern_weights", "styles"
    for name, part in zip(names, outputs.split(belief.OUTPUT_SIZES, 1), strict=True):
        record[name][2] = part.numpy()
    fit = belief.fit(tables_for(Rules()), record, 2, 0x3_0011_1170_0801)
    expected = network.fits(outputs, torch.tensor(record["traits"])[None]).item()
    assert fit == pytest.approx(expected, abs=1e-3)


def test_the_bot_knows_what_company_its_reader_watched():
    notebook, (records, swaps) = aligned_zeros(1, watching.NOTEBOOK)[0], watching.empty_pages()
    tables, policy = tables_for(Rules()), weights.policy()
    watching.watch_deals(tables, 4, 600, policy, notebook, records, swaps, new_random(1))
    styles = records["style"][: notebook["record_count"]]
    assert np.bincount(styles) / len(styles) == pytest.approx(reader.STYLES_WATCHED, abs=0.04)
