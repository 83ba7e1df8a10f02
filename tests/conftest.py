from mechcheck.runs.warmup import compile_once


def pytest_sessionstart():
    compile_once()  # before the workers start, or each would do it
