"""report.html: what a reviewer reads before approving a suite."""

from collections.abc import Sequence
from typing import Any, get_args

import templates
from output.reports.coverage import by_section, coverage
from output.reports.figures import Figures
from output.reports.highlights import mark
from turnproof.models.documents import Document
from turnproof.models.scenarios import Category
from turnproof.models.suite import Suite


def view(suite: Suite, documents: Sequence[Document] = ()) -> dict[str, Any]:
    """What the macros in templates/reports/ take, for any page that shows a suite."""
    rows = coverage(suite)
    return {
        "suite": suite,
        "figures": Figures(suite),
        "rows": rows,
        "origins": by_section(rows),
        "categories": get_args(Category),
        "documents": [mark(document, suite.requirements) for document in documents],
    }


def render(suite: Suite, documents: Sequence[Document]) -> str:
    # The report gets passed around, so fixtures that are not synthetic are counted in it but not shown.
    return templates.render("reports/suite.html", **view(suite.released(), documents) | {"figures": Figures(suite)})
