"""The traceability matrix as CSV."""

import csv
import re
from io import StringIO

from output.exports.matrix import Row, rows
from turnproof.models.suite import Suite

# Where a spreadsheet may see a formula. In locales that split fields at semicolons, a cell also starts after one.
_FORMULA = re.compile(r"^(?=\s*[=+\-@＝＋－＠]|[\t\r\n])|(?<=;)(?=[\s\"]*[=+\-@])|(?<=[\t\r\n])(?=[=+@])")


def export(suite: Suite) -> str:
    out = StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_ALL)
    writer.writerow(Row._fields)
    writer.writerows([_FORMULA.sub("'", cell) for cell in row] for row in rows(suite))
    return "\ufeff" + out.getvalue()  # without the mark, Excel does not read UTF-8
