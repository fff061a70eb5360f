"""The arithmetic that the compiled networks share. None of it calls BLAS, whose idle threads would spin."""

import math

import numpy as np

from slu_stream.arrays import Floats, vectorised

Single = np.float32
ONE, TWO = Single(1), Single(2)


@vectorised
def exp(x: Single) -> Single:
    """exp(x / 64) by its series, squared six times. Unlike libm's exp, this vectorises."""
    y = min(max(x, Single(-20)), Single(20)) * Single(1 / 64)
    y = ONE + y * (ONE + y * (Single(1 / 2) + y * (Single(1 / 6) + y * Single(1 / 24))))
    y *= y
    y *= y
    y *= y
    y *= y
    y *= y
    return y * y


@vectorised
def sigmoid(x: Single) -> Single:
    return ONE / (ONE + exp(-x))


@vectorised
def copy(vector: Floats, out: Floats) -> None:
    """Slice assignment would take seconds to compile."""
    for unit in range(len(out)):
        out[unit] = vector[unit]


@vectorised
def add_scaled(total: Floats, scale: Single, vector: Floats) -> None:
    for unit in range(len(total)):
        total[unit] += scale * vector[unit]


@vectorised
def multiply(vector: Floats, matrix: Floats, bias: Floats, out: Floats) -> None:
    """out = vector @ matrix + bias, four rows at a time so that `out` is stored less often."""
    copy(bias, out)
    whole = len(vector) // 4 * 4
    for row in range(0, whole, 4):
        a, b, c, d = vector[row], vector[row + 1], vector[row + 2], vector[row + 3]
        for column in range(len(out)):
            out[column] += (
                a * matrix[row, column]
                + b * matrix[row + 1, column]
                + c * matrix[row + 2, column]
                + d * matrix[row + 3, column]
            )
    for row in range(whole, len(vector)):
        add_scaled(out, vector[row], matrix[row])


@vectorised
def multiply_two(first: Floats, second: Floats, matrix: Floats, bias: Floats, out: Floats) -> None:
    """Two products for little more than the price of one, since reading the matrix is what takes time."""
    upper, lower = out[0], out[1]
    copy(bias, upper)
    copy(bias, lower)
    whole = len(first) // 4 * 4
    for row in range(0, whole, 4):
        a, b, c, d = first[row], first[row + 1], first[row + 2], first[row + 3]
        e, f, g, h = second[row], second[row + 1], second[row + 2], second[row + 3]
        for column in range(len(bias)):
            w, x = matrix[row, column], matrix[row + 1, column]
            y, z = matrix[row + 2, column], matrix[row + 3, column]
            upper[column] += a * w + b * x + c * y + d * z
            lower[column] += e * w + f * x + g * y + h * z
    for row in range(whole, len(first)):
        add_scaled(upper, first[row], matrix[row])
        add_scaled(lower, second[row], matrix[row])


@vectorised
def affine(rows: Floats, matrix: Floats, bias: Floats) -> Floats:
    out = np.empty((len(rows), len(bias)), np.float32)
    for row in range(0, len(rows) - 1, 2):
        multiply_two(rows[row], rows[row + 1], matrix, bias, out[row : row + 2])
    if len(rows) % 2:
        multiply(rows[-1], matrix, bias, out[-1])
    return out


@vectorised
def softmax(scores: Floats) -> Floats:
    """Of one row, in place."""
    top, total = scores.max(), np.float32(0)
    for at in range(len(scores)):
        scores[at] = math.exp(scores[at] - top)
        total += scores[at]
    for at in range(len(scores)):
        scores[at] /= total
    return scores


def aligned(matrix: Floats) -> Floats:
    """A copy that starts on a cache line, which makes a product with it a fifth faster."""
    room = np.empty(matrix.size + 16, np.float32)
    own = room[-room.ctypes.data % 64 // 4 :][: matrix.size].reshape(matrix.shape)
    own[...] = matrix
    return own
