import subprocess
import sys


def test_a_plain_import_reaches_every_step():
    steps = "cognomen.affiliations.affiliations, cognomen.investigators.investigators, cognomen.read_labelled"
    program = f"import cognomen; print(all(map(callable, ({steps}))), hasattr(cognomen, 'absent'))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["True", "False"]
