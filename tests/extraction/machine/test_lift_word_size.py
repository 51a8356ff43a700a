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
NOT_OF_A_VECTOR = "vpxor (%rdi), %ymm0, %ymm0\nvmovdqu %ymm0, (%rdi)\nret\n"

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


def test_a_wrong_word_size_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"takes a\[0\] apart"):
        verdict(tmp_path, UNMASKS["armv7m"][1], 32)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        (THUMB + "ldr r1, [r0]\nmvns r1, r1\nstr r1, [r0]\nbx lr", None),
        (".globl f\nf:\nmovl (%rdi), %eax\nxorl $5, %eax\nmovl %eax, (%rdi)\nret\n", 32),
        (".globl f\nf:\nvpcmpeqd %ymm0, %ymm0, %ymm0\n" + NOT_OF_A_VECTOR, None),
    ],
)
def test_an_unread_share_gets_a_note(tmp_path, text, word):
    with pytest.warns(ReadingNote, match=r"never reads a\[1\];"):
        assert verdict(tmp_path, text, word) == "holds"
