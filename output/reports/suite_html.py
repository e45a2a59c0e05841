"""report.html: what a reviewer reads before approving a suite."""

from collections.abc import Sequence

import templates
from output.reports.figures import Figures
from turnproof.models.documents import Document
from turnproof.models.suite import Suite


def render(suite: Suite, documents: Sequence[Document]) -> str:
    return templates.render("reports/suite.html", suite=suite, figures=Figures(suite), documents=documents)
