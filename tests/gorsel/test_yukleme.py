"""The upload button, on either shape of FileUpload.value."""

import ipywidgets

from dengesiz.gorsel import yukleme
from dengesiz.gorsel.yukleme import kaydet


def test_an_upload_never_overwrites(tmp_path):
    uploads = [("a.csv", b"1"), ("../a.csv", b"2"), ("C:\\x\\a.csv", b"1")]
    assert [kaydet(*upload, tmp_path).name for upload in uploads] == ["a.csv", "a_2.csv", "a.csv"]
    assert {p.name: p.read_bytes() for p in tmp_path.iterdir()} == {"a.csv": b"1", "a_2.csv": b"2"}


def test_the_button_saves_what_the_browser_sends(tmp_path, monkeypatch):
    button = ipywidgets.FileUpload()
    monkeypatch.setattr(yukleme.w, "FileUpload", lambda **_: button)
    monkeypatch.chdir(tmp_path)
    yukleme.yukleyici()
    for count, name in enumerate(["a.csv", "ğ.csv"], 1):
        file, content = {"name": name, "type": "text/csv", "size": 3}, memoryview(b"a,b")
        if ipywidgets.__version__.startswith("7"):
            button.set_state({"metadata": [file], "data": [content], "_counter": count})
        else:
            button.set_state({"value": [file | {"content": content, "last_modified": 0}]})
        assert (tmp_path / name).read_bytes() == b"a,b"
