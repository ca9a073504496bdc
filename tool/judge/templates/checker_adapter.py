"""Runs a checker of cargo-compete or cph, as checker.json beside this file describes it."""

import json
import os
import pathlib
import subprocess
import sys

ACCEPTED: int = 0
WRONG: int = 1
CHECKER_FAILED: int = 3
NOT_RUN_BY_BASH: tuple = (126, 127)


def main(input_file: str, output_file: str, answer_file: str) -> int:
    call: dict = json.loads(pathlib.Path(__file__).with_name("checker.json").read_bytes())
    if "script" in call:
        code: int = subprocess.call([sys.executable, call["script"], input_file, output_file])
    else:
        files: dict = {"INPUT": input_file, "ACTUAL_OUTPUT": output_file, "EXPECTED_OUTPUT": answer_file}
        code = subprocess.call(["bash", "-c", call["bash"]], cwd=call["folder"], env={**os.environ, **files})
    if code < 0 or code in NOT_RUN_BY_BASH:
        return CHECKER_FAILED
    return ACCEPTED if code == 0 else WRONG


sys.exit(main(*map(os.path.abspath, sys.argv[1:4])))
