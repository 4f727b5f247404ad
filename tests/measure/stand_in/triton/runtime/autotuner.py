import triton


def best_of(*candidates):
    return min(triton.testing.do_bench(candidate) for candidate in candidates)
