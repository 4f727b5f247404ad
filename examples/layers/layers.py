"""A few layers of a language model, in PyTorch and Triton."""

import logging

import torch
import torch.nn.functional as functional
import triton
import triton.language as tl

log = logging.getLogger(__name__)


@triton.jit
def softmax_kernel(source, target, width: tl.constexpr):
    offsets = tl.program_id(0) * width + tl.arange(0, width)
    row = tl.load(source + offsets).to(tl.float32)
    weights = tl.exp(row - tl.max(row))
    tl.store(target + offsets, weights / tl.sum(weights))


def softmax(x):
    out = torch.empty_like(x)
    softmax_kernel[(len(x),)](x, out, x.shape[1], num_warps=16)
    return out


@triton.jit
def swiglu_kernel(gate, up, out, gate_stride, up_stride, width: tl.constexpr):
    row, columns = tl.program_id(0), tl.arange(0, width)
    opening = tl.load(gate + row * gate_stride + columns).to(tl.float32)
    values = tl.load(up + row * up_stride + columns)
    tl.store(out + row * width + columns, opening * tl.sigmoid(opening) * values)


def swiglu(x):
    gate, up = x.chunk(2, dim=1)
    out = x.new_empty(gate.shape)
    swiglu_kernel[(len(x),)](gate, up, out, gate.stride(0), up.stride(0), gate.shape[1])
    return out


@torch.compile
def bias_gelu_residual(x, bias, residual):
    hidden = functional.gelu(x + bias, approximate="tanh")
    return hidden * 0.5 + residual


def gradient_norm(gradients):
    norms = [torch.linalg.vector_norm(gradient) for gradient in gradients]
    return torch.linalg.vector_norm(torch.stack(norms))


TILES = [
    triton.Config({"rows": 128, "columns": 128}, num_warps=8),
    triton.Config({"rows": 32, "columns": 32}, num_warps=4),
]


@triton.autotune(TILES, key=["n"])
@triton.jit
def matmul_kernel(a, b, c, n, rows: tl.constexpr, columns: tl.constexpr):
    i = tl.program_id(0) * rows + tl.arange(0, rows)[:, None]
    j = tl.program_id(1) * columns + tl.arange(0, columns)[None, :]
    total = tl.zeros((rows, columns), tl.float32)
    for start in range(0, n, 64):
        k = start + tl.arange(0, 64)
        left, right = tl.load(a + i * n + k[None, :]), tl.load(b + k[:, None] * n + j)
        total = tl.dot(left, right, total)
    tl.store(c + i * n + j, total)


def matmul(a, b):
    """The product of two square matrices whose size is a multiple of 128."""
    n, c = len(a), torch.empty_like(a)
    matmul_kernel[lambda tile: (n // tile["rows"], n // tile["columns"])](a, b, c, n)
    return c


class OutputHead:
    def __init__(self, embeddings):
        self.words = len(embeddings)
        self.weights = functional.pad(embeddings, (0, 0, 0, -self.words % 64))

    def logits(self, hidden):
        return (hidden @ self.weights.T)[:, : self.words]
