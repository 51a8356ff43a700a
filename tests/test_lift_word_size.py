"""A word that is declared too wide puts all real shares in one, where nothing can leak."""

import shutil

import pytest

from maskproof.extraction.errors import InputError
from maskproof.verify.check import Machine, ReadingNote, check

THUMB = ".syntax unified\n.thumb\n.global f\n.thumb_func\nf:\n"
UNMASKS = {
    "armv7m": (8, THUMB + "ldrb r1, [r0]\nldrb r2, [r0, #1]\neors r1, r2\nbx lr\n"),
    "avx2": (32, ".globl f\nf:\nmovl (%rdi), %eax\nxorl 4(%rdi), %eax\nret\n"),
}

pytestmark = pytest.mark.skipif(
    not (shutil.which("arm-none-eabi-as") and shutil.which("as")), reason="needs the assemblers"
)


def verdict(folder, text, word=None):
    (path := folder / "f.s").write_text(text)
    return check(path, ["probing"], word=word, machine=Machine(args="a=inout[2]"))[0].verdict


@pytest.mark.parametrize("target", UNMASKS)
def test_a_forgotten_word_size_is_refused(tmp_path, target):
    word, text = UNMASKS[target]
    with pytest.raises(InputError, match=rf"f\.s:\d+: .* {word} bits at a time.* give --word"):
        verdict(tmp_path, text)
    assert verdict(tmp_path, text, word) == "broken"


@pytest.mark.parametrize(
    ("text", "word"),
    [(UNMASKS["armv7m"][1], 32), (THUMB + "ldr r1, [r0]\nmvns r1, r1\nstr r1, [r0]\nbx lr", None)],
)
def test_an_unread_share_gets_a_note(tmp_path, text, word):
    with pytest.warns(ReadingNote, match=r"never reads a\[1\];"):
        assert verdict(tmp_path, text, word) == "holds"
