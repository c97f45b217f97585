"""A check grades what the student typed, and never a value left over from the lesson."""

import ast
import re

import pytest
from conftest import NOTEBOOKS, cells

SOLUTION = re.compile(r"```python\n(.*?)```", re.S)


def folded(name):
    """The same for every way of capitalising a name, on a Turkish keyboard too."""
    return re.sub("[İIı]", "i", name).lower()


def answers(nodes):
    """The names that are handed to a check, or left blank to be filled in."""
    for node in nodes:
        match node:
            case ast.Call(func=ast.Attribute(attr="kontrol"), args=[_, ast.Name(id=name)]):
                yield name
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Constant(value=value)):
                if value is ...:
                    yield name


def uses(nodes):
    """(name, whether it is only read) for each variable, function, import and argument."""
    for node in nodes:
        match node:
            case ast.Name(id=name, ctx=context):
                yield name, isinstance(context, ast.Load)
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.arg(arg=name):
                yield name, False
            case ast.keyword(arg=str(name)):
                yield name, False
            case ast.alias():
                yield node.asname or node.name, False


def clashes(steps):
    """Answers whose name is used again. A step is a code cell with the solutions under it.

    Later steps may build on an answer, so they may read it under its exact name.
    """
    nodes = [[node for source in step for node in ast.walk(ast.parse(source))] for step in steps]
    found = set()
    for place, own in enumerate(nodes):
        for answer in set(answers(own)):
            for other, step in enumerate(nodes):
                for name, read in uses(step):
                    allowed = name == answer and (other == place or (read and other > place))
                    if folded(name) == folded(answer) and not allowed:
                        found.add((answer, name))
    return found


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_nothing_else_in_a_notebook_has_an_answers_name(name):
    steps = [[]]
    for cell in cells(name):
        if cell.cell_type == "code" and ast.parse(cell.source).body:
            steps.append([cell.source])
        else:
            steps[-1] += SOLUTION.findall(cell.source)
    assert clashes(steps) == set()


@pytest.mark.parametrize(
    "other",
    [
        "for kisi in (1, 2): pass",
        "KISI = 80",
        "KİSİ = 80",
        "print(Kisi)",
        "def f(kisi): pass",
        "f(kisi=2)",
        "def kisi(): pass",
        "from a import kisi",
        "kisi = ...",
    ],
)
def test_a_clash_is_found(other):
    exercise = ['kisi = ...\nalistirma.kontrol("a", kisi)', "kisi = 4"]
    assert not clashes([["kisiler = 1"], exercise, ["print(kisi)"]])
    assert clashes([[other], exercise])
    assert clashes([exercise, [other]])
