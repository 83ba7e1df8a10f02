"""The process behind a `Runner`: tasks come in, and trials go out."""

from __future__ import annotations

import gc
import traceback
from pathlib import Path
from typing import Any

from mechcheck.runs import processes, warmup
from mechcheck.scene import reader  # noqa: F401  (see `serve`)
from mechcheck.study.shipping import unpacked
from mechcheck.study.trial import SceneChanged, Task, Trial, perform


def _answer(request: tuple[Task, Any] | None) -> Trial | SceneChanged | None:
    if request is None:
        warmup.warm_up()
        gc.freeze()  # what the libraries hold need not be searched after every run
        return None
    task, shipped = request
    try:
        return perform(task, shipped and unpacked(*shipped))
    except SceneChanged as error:
        return error
    except Exception as error:
        where = traceback.extract_tb(error.__traceback__)[-1]
        cause = f"{type(error).__name__}: {error} ({Path(where.filename).name}:{where.lineno})"
        return Trial(
            verdict="crashed", summary=f"mechcheck itself broke down; please report this: {cause}", cause="crashed"
        )
    finally:
        gc.collect()  # a model's memory is the engine's, so Python sees no need


if __name__ == "__main__":
    processes.serve(_answer)
