"""Install the slim distribution outside the checkout, and hold it to its size and to the whole library's answers.

Run `python tools/check_slim.py URL...` in the checkout's top folder, with the whole library and pip installed.
Each URL is that of a wheel, an sdist or a git repository.
"""

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from qc_nb.app.partitions import ONE_THREAD
from qc_nb.experiments.probes import post, serving
from qc_nb.runtime.predictor import Predictor, load

MOST_MIB = {"encoder": 200, "fast": 300}
SAVED = Path("nbs/checks/saved").resolve()
TEXTS = ["Where is my parcel?", "refund please", "Café 你好", "", "Hi. My invoice is wrong! " * 60]

# Both installs run this, and must print the same. The last line is long enough to be spread over threads.
ANSWERS = f"""
import sys, tempfile, zlib
import qc_nb
from qc_nb.app.cli import main

texts = {TEXTS!a}
for folder in sys.argv[1:]:
    with tempfile.TemporaryDirectory() as copy:
        qc_nb.load(folder).save(copy)
        model = qc_nb.load(copy)
    print(model.predict(texts), model.predict_proba(texts).tolist(), list(model.explain(texts[0])))
    print([model.answer(text, top_k)._asdict() for text in texts for top_k in (1, 2)])
    assert main(["predict", "--from", folder, *texts]) == main(["explain", "--from", folder, texts[0]]) == 0
    print(zlib.crc32(model.predict_proba([f"Where is order {{number}}?" for number in range(5000)]).tobytes()))
"""


def run(python: str | Path, *arguments: str | Path, status: int = 0, piped: str = "") -> str:
    "What `python` prints: its output, or its errors if it is meant to fail. The checkout is not on its path."
    done = subprocess.run([python, "-I", "-X", "utf8", *arguments], input=piped, capture_output=True, encoding="utf-8")
    assert done.returncode == status, f"{arguments} gave status {done.returncode}:\n{done.stderr}"
    return done.stderr if status else done.stdout


def folders_of(model: str, scratch: Path) -> list[Path]:
    "A folder of `model` in each format, one with several labels a question, and the built-in model if it is one."
    formats = sorted(SAVED.glob(f"*/{model}"))
    saved = load(formats[-1]).saved
    trust = {"temperature": 1.0, "weights": {"evidence": 1.0}, "bias": 0.0, "shifts": [0.0] * len(saved.classes)}
    Predictor(replace(saved, task="several", trust=trust, training={})).save(scratch / "several")
    (load() if load().saved.model == model else load(formats[-1])).save(scratch / "model")
    return [*formats, scratch / "several", scratch / "model"]


def check_refusals(python: Path, model: str, folder: Path) -> None:
    (other,) = set(MOST_MIB) - {model}
    whole, command = "pip install .", python.with_name("qc-nb")
    for arguments, remedy in [
        (["train", "sample", "--out", f"{folder}-new"], whole),
        (["predict", "--from", str(folder), "--output", f"{folder}.csv", "Who?"], whole),
        (["predict", "--from", str(SAVED / "1" / "cnn"), "Who?"], whole),
        (["predict", "--from", str(SAVED / "1" / other), "Who?"], f"./slim[{other}]"),
        (["predict", "Who?"], "no built-in model"),
    ]:
        (line,) = run(python, command, *arguments, status=2).splitlines()
        assert remedy in line, line
    for call, remedy in {
        "QuestionClassifier()": whole,
        f"load({str(folder)!r}).classify(['Who?'])": "pip install pandas",
        f"load({str(SAVED / '1' / other)!r})": f"./slim[{other}]",
    }.items():
        line = run(python, "-c", f"import qc_nb; qc_nb.{call}", status=1).splitlines()[-1]
        assert "MissingLibrary" in line and remedy in line, line


def check_service(python: Path, scratch: Path) -> None:
    "Run the service that the recipes' page shows."
    cells = json.loads(Path("nbs/tutorials/scale.ipynb").read_bytes())["cells"]
    (source,) = (cell["source"][1:] for cell in cells if cell["source"][0].startswith("%%writefile"))
    (scratch / "service.py").write_text("".join(source), "utf-8")
    run(sys.executable, "-m", "pip", "--python", python, "install", "fastapi", "uvicorn")
    with serving(python, scratch, ONE_THREAD | {"PYTHONPATH": ""}) as (address, _):
        assert post(address, TEXTS[0]) == (200, load(scratch / "model").answer(TEXTS[0])._asdict())


def check(url: str, model: str, scratch: Path) -> None:
    python = scratch / "env" / "bin" / "python"
    run(sys.executable, "-m", "venv", "--without-pip", scratch / "env")
    # pip's cache would give back the wheel that it built from an earlier sdist of the same name.
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-cache-dir", f"qc_nb_slim[{model}] @ {url}")
    size = sum(file.stat().st_size for file in scratch.glob("env/lib/**/*") if file.is_file()) / 2**20
    print(f"== [{model}] from {url}: {size:.1f} MiB", flush=True)
    assert size <= MOST_MIB[model], f"That is over {MOST_MIB[model]} MiB."

    folders = folders_of(model, scratch)
    piped: tuple[str | Path, ...] = python.with_name("qc-nb"), "predict", "--json", "--from", folders[-1]
    program: tuple[str | Path, ...] = "-c", ANSWERS, *folders
    for arguments in (program, piped):
        slim, whole = (run(each, *arguments, piped="\n".join(TEXTS)) for each in (python, sys.executable))
        assert slim and slim == whole, f"The slim install says\n{slim}\nand the whole library says\n{whole}"
    check_refusals(python, model, folders[-1])
    check_service(python, scratch)


if __name__ == "__main__":
    for url in sys.argv[1:] or sys.exit(__doc__):
        for model in MOST_MIB:
            with TemporaryDirectory() as folder:
                check(url, model, Path(folder))
