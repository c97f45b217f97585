"""One run names everything at fault, and the suggested argument works when pasted."""

import ast
import re

import pytest
from tables import book, changed, rows, text

SAVES = pytest.mark.parametrize("save", [text, lambda table: book(V=table)], ids=["csv", "xlsx"])


def refusal(read, *arguments, **options):
    with pytest.raises(ValueError) as error:
        read(*arguments, **options)
    return str(error.value)


def suggested(message, option):
    return ast.literal_eval(re.search(rf"{option}=(\[.*?\])", message)[1])


@SAVES
def test_all_columns_and_all_their_odd_values(read, save):
    table = changed(4, 2, "çok", changed(9, 2, '5"', changed(6, 3, "65+", changed(7, 3, "YOK"))))
    given = {"eksik": ["YOK"], "metin": ["İlçe"], "haric": "Müşteri No"}
    message = refusal(read, save(table), **given)
    assert re.search(r'"Borç" sütunu, 4\. satır.*\n"Yaş" sütunu, 6\. satır', message)
    assert message.index("metin=") < message.index("eksik=")
    assert suggested(message, "eksik") == ["YOK", "Borç=çok", 'Borç=5"', "Yaş=65+"]
    assert suggested(message, "metin") == ["İlçe", "Borç", "Yaş"]
    assert suggested(message, "haric") == ["Müşteri No", "Borç", "Yaş"]
    for option in given:
        assert len(read(save(table), **given | {option: suggested(message, option)})) == 40


def test_faults_of_different_kinds_come_together(read):
    table = changed(31, 2, "9 EUR", changed(6, 3, "2l", rows("{} TL".format)))
    assert re.search(r'"Borç".*"EUR".*\n"Yaş".*"2l"', refusal(read, text(table)))


@SAVES
def test_all_odd_labels(read, save):
    table = changed(4, 4, "Belki", changed(9, 4, "E", changed(10, 4, "Bilinmiyor")))
    message = refusal(read, save(table), eksik="Bilinmiyor")
    assert '4. satırdaki "Belki", 9. satırdaki "E"' in message
    assert suggested(message, "eksik") == ["Bilinmiyor", "Şikâyetçi=Belki", "Şikâyetçi=E"]
    assert len(read(save(table), eksik=suggested(message, "eksik"))) == 37


def test_a_target_with_many_values_gets_no_endless_suggestion(read):
    assert "eksik=" not in refusal(read, text(), "Borç")


@SAVES
@pytest.mark.parametrize("blank", [0, 2, 3])
def test_a_blank_header_is_still_a_header(read, save, blank):
    message = refusal(read, save(changed(1, blank, None)), "Şikâyetçii")
    assert 'En yakın ad: "Şikâyetçi"' in message
    assert "baslik=False" not in message


def test_shared_blank_corner(read, shared):
    message = refusal(read, (shared / "inputs/odd/blank_corner.csv").read_bytes(), "Durumm")
    assert 'En yakın ad: "Durum"' in message
