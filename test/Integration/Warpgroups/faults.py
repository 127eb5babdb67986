# RUN: env PYTHONPATH=%S/Inputs:%uop_source_dir/test/Inputs %python %s
"""Takes each wait, fence and signal out of a right kernel in turn, and sees the
interpreter object."""

import subprocess

from products import PRODUCERS, STORE, Case

BOXES = Case(f"{STORE}, {PRODUCERS}, persist(1)", "", size=(128, 64, 256))
COPIES = Case(PRODUCERS, "", size=(64, 64, 260))

# Text that marks lines, which of those to drop, and the complaint.
FAULTS = [
    ("uop.await", 0, "of a signal that has completed"),
    ("uop.await", 1, "'uop.wgmma' reads shared element"),
    ("uop.arrive", 0, "'uop.await' never ends"),
    ("uop.async_fence", 0, "needs a uop.async_fence for its registers"),
    ("uop.async_fence", 1, "no uop.async_fence follows its write"),
    ("uop.commit products", 0, "reads register element"),
    ("uop.wait 0 products", 0, "reads register element"),
    ("uop.wait 0 stores", 0, "'uop.store_box' has an operand that is written"),
    ("uop.wait 0 stores", 1, "'uop.store_box' is never waited for"),
    ("uop.barrier", 0, "races"),
    ("uop.barrier", 1, "'uop.store_box' reads shared element"),
]


def lower(case):
    options = f"target=cuda:sm_90 schedule={{{case.get_schedule()}}}"
    command = ["uop-opt", f"--uop-lower={options}"]
    return subprocess.check_output(command, input=case.write(), text=True).splitlines()


def interpret(lines):
    command = ["uop-run", "--device=interp", "--as-is"]
    text = "\n".join(lines)
    return subprocess.run(command, input=text, text=True, capture_output=True).stderr


def find(lines, text):
    return [number for number, line in enumerate(lines) if text in line]


def expect(lines, complaint):
    said = interpret(lines)
    assert complaint in said, (complaint, said)


boxes, copies = lower(BOXES), lower(COPIES)
assert interpret(boxes) == interpret(copies) == ""
for text, which, complaint in FAULTS:
    number = find(boxes, text)[which]
    expect(boxes[:number] + boxes[number + 1 :], complaint)

# A slot is freed before its product is done.
(wait,), (arrive,) = find(boxes, "uop.wait 0 products"), find(boxes, "uop.arrive")
boxes[wait], boxes[arrive] = boxes[arrive], boxes[wait]
expect(boxes, "races")

# A producer says that a slot is full before its copies have landed.
expect([line.replace("] copies", "]") for line in copies], "has not been written")

# Ordinary writes reach a product with no fence between.
(fence,) = find(copies, "uop.async_fence")
names, types = copies[fence].split(" : ")
copies[fence] = f"{names.split(',')[0]} : {types.split('>>')[0]}>>"
expect(copies, "no uop.async_fence follows its write")
