// y = A x for a CSR matrix: a warp for each row.

constexpr int WARP = 32;

extern "C" __global__ void spmv(int rows, const int* indptr, const int* indices,
                                const float* values, const float* x, float* y) {
  const int row = blockIdx.x * (THREADS / WARP) + threadIdx.x / WARP;
  const int lane = threadIdx.x % WARP;
  if (row >= rows) return;

  float sum = 0;
  for (int i = indptr[row] + lane; i < indptr[row + 1]; i += WARP) sum += values[i] * x[indices[i]];
  for (int step = WARP / 2; step > 0; step /= 2) sum += __shfl_xor_sync(~0u, sum, step);
  if (lane == 0) y[row] = sum;
}
