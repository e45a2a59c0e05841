"""The vocabulary, the grader and the two model clients."""

import os

__version__ = "0.1.0"

# Several dependencies report usage unless these are set before they are imported.
os.environ.update(
    DO_NOT_TRACK="true",
    SCARF_NO_ANALYTICS="true",
    UNSTRUCTURED_DISABLE_NOTICE="1",
    ANONYMIZED_TELEMETRY="False",
    HF_HUB_DISABLE_TELEMETRY="1",
    ORT_DISABLE_TELEMETRY="1",
)
# The matrices here are small, and threads that spin on them only starve the other stages.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
