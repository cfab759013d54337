"""The examples in the manual are true."""

import doctest
import runpy
from pathlib import Path

import numpy as np
import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if ">>>" in page.read_text(encoding="utf-8")], ids=lambda page: page.name
)
def test_a_pages_examples_run_as_shown(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = page.read_text(encoding="utf-8").replace("```\n", "\n")  # a fence is no part of the output
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed == 0


def test_the_example_policy_learns():
    example = runpy.run_path(str(ROOT / "examples" / "train_policy.py"))
    policies = np.zeros(example["WEIGHTS"]), example["train"](games=320)
    before, after = (example["play"](weights, range(150))[0].mean() for weights in policies)
    assert after > before + 0.1
