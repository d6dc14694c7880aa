import subprocess
import sys


def test_the_first_screen_needs_neither_torch_nor_transformers():
    program = (
        "import sys, playground.cli.commands, playground.ui.compare;"
        "print(*{'torch', 'transformers', 'outlines'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == ""
