"""The example notebook runs in a real kernel, and pictures come out."""

from xml.etree import ElementTree

import nbformat
from nbclient import NotebookClient

from tests.reference import ROOT

PICTURES = ["position", "marks", "turn", "repair", "proof", "trigon", "hint", "report"]


def test_the_example_notebook_draws(tmp_path, monkeypatch):
    # The user's own kernels and start-up files stay out of it.
    for name in ("IPYTHONDIR", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR"):
        monkeypatch.setenv(name, str(tmp_path / name))
    notebook = nbformat.read(ROOT / "examples" / "study.ipynb", as_version=4)
    assert not any(cell.get("outputs") or cell.metadata for cell in notebook.cells)

    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()

    outputs = {cell.id: cell.outputs for cell in notebook.cells if cell.cell_type == "code"}
    for name in PICTURES:
        # A picture that fails to draw is only printed as an error, beside the repr.
        (output,) = outputs[name]
        assert ElementTree.fromstring(output.data["image/svg+xml"]).find("{*}svg") is not None
    assert "Move('Bd3'): 2" in outputs["values"][0].data["text/plain"]
    assert outputs["draft"][0].text.startswith("Unsound")
    assert "Sound (checked by" in outputs["proof"][0].data["image/svg+xml"]
    assert "side_contact at move 5" in outputs["report"][0].data["text/plain"]
