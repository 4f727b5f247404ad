import layers
import pytest
import torch
import torch.nn.functional as functional


def random(*shape, dtype=torch.bfloat16):
    generator = torch.Generator("cuda").manual_seed(sum(shape))
    return torch.randn(shape, dtype=dtype, device="cuda", generator=generator)


@pytest.mark.parametrize("width", [16384])
def test_softmax(gpu_benchmark, width):
    x = random(1024, width)
    out = gpu_benchmark.work(bytes=2 * x.nbytes)(layers.softmax, x)
    torch.testing.assert_close(out, x.softmax(dim=1))


def test_swiglu(gpu_benchmark):
    x = random(4096, 8192)
    out = gpu_benchmark.work(bytes=1.5 * x.nbytes)(layers.swiglu, x)
    gate, up = x.float().chunk(2, dim=1)
    gpu_benchmark.accuracy(out, functional.silu(gate) * up)


def test_bias_gelu_residual(gpu_benchmark):
    x, residual = random(2, 4096, 4096)
    gpu_benchmark.work(bytes=3 * x.nbytes)(layers.bias_gelu_residual, x, random(4096), residual)


def test_gradient_norm(gpu_benchmark):
    gradients = random(32, 512, 512, dtype=torch.float32)
    norm = gpu_benchmark(layers.gradient_norm, list(gradients))
    assert float(norm) == pytest.approx(float(gradients.norm()), rel=1e-4)


def test_matmul(gpu_benchmark):
    n = 2048
    a, b = random(2, n, n, dtype=torch.float16)
    gpu_benchmark.work(flops=2 * n**3, dtype=a.dtype).reference("PyTorch", torch.matmul, a, b)
    c = gpu_benchmark(layers.matmul, a, b)
    gpu_benchmark.note(config=str(layers.matmul_kernel.best_config))
    gpu_benchmark.accuracy(c, a.double() @ b.double())


def test_logits(gpu_benchmark):
    hidden, head = random(1024, 768), layers.OutputHead(random(50257, 768))
    gpu_benchmark.work(flops=2 * hidden.numel() * head.words, dtype=hidden.dtype)
    assert gpu_benchmark(head.logits, hidden).shape == (1024, head.words)
