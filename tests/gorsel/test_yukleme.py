"""The upload button, on either shape of FileUpload.value."""

import html
import re

import ipywidgets

from dengesiz.gorsel import yukleme


def test_an_upload_never_overwrites_and_its_name_is_ready_to_paste(tmp_path, monkeypatch):
    button, status = ipywidgets.FileUpload(), ipywidgets.HTML()
    monkeypatch.setattr(yukleme.w, "FileUpload", lambda **_: button)
    monkeypatch.setattr(yukleme.w, "HTML", lambda *_: status)
    monkeypatch.chdir(tmp_path)
    yukleme.yukleyici()
    uploads = [
        ("a.csv", b"1", "a.csv"),
        ("../a.csv", b"2", "a_2.csv"),
        ("C:\\x\\a.csv", b"1", "a.csv"),
        ("Çağrı'nın &amp;.csv", b"3", "Çağrı'nın &amp;.csv"),
    ]
    for count, (name, content, saved) in enumerate(uploads, 1):
        file, data = {"name": name, "type": "text/csv", "size": 1}, memoryview(content)
        if ipywidgets.__version__.startswith("7"):
            button.set_state({"metadata": [file], "data": [data], "_counter": count})
        else:
            button.set_state({"value": [file | {"content": data, "last_modified": 0}]})
        assert html.unescape(re.search("<code>(.*)</code>", status.value)[1]) == f'"{saved}"'
    files = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert files == {saved: content for _, content, saved in uploads}
