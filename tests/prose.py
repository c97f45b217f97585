"""The comments that tie numbers in the prose to the code.

`33<!--= expression -->` is a result: the expression must round to the number before it.
After anything but a number, the expression is a claim and must be true.
`80<!--=-->` is a number that is no result. A large or precise number must carry one of these.
"""

import re

import numpy as np

NUMBER = r"\d+(?:[.,]\d+)*"
COMMENT = re.compile(rf"({NUMBER})?<!--= (.+?) -->")
NOT_RESULTS = re.compile(
    r"```.*?```|`[^`]*`|\]\([^)]*\)|doi:\S+"  # code and links
    rf"|{NUMBER}\**<!--=.*?-->|<!--.*?-->"  # marked
    r"|\d+ dakika|\d+ dk|\b(?:19|20)\d\d\b|Python 3\.\d+"  # minutes, years, versions
    rf"|{NUMBER}×",  # speed ratios: see the last test
    re.S,
)


def faults(text, names, point=","):
    def value(number):
        return float(number.replace("." if point == "," else ",", "").replace(",", "."))

    for number, expression in COMMENT.findall(text):
        result = eval(expression, names)
        if number and not isinstance(result, bool | np.bool_):
            right = round(float(result), len(number.partition(point)[2])) == value(number)
        else:
            right = result is True or result is np.True_
        if not right:
            yield f"{number} <- {expression} is {result}"
    for number in re.findall(rf"(?<![\w.]){NUMBER}", NOT_RESULTS.sub(" ", text)):
        if value(number) > 10 or len(number.partition(point)[2]) > 1:
            yield f"{number} is not marked"
