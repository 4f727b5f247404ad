// The entries of A B that a sparse pattern names: a warp for each entry.
// A is row-major and B column-major, so an entry is the dot product of two runs of K floats.

constexpr int WARP = 32;

extern "C" __global__ void sddmm(int count, const int* rows, const int* columns, const float* a,
                                 const float* b, float* out) {
  const int entry = blockIdx.x * (THREADS / WARP) + threadIdx.x / WARP;
  const int lane = threadIdx.x % WARP;
  if (entry >= count) return;

  const float* a_row = a + (size_t)rows[entry] * K;
  const float* b_column = b + (size_t)columns[entry] * K;
  float sum = 0;
  for (int i = lane; i < K; i += WARP) sum += a_row[i] * b_column[i];
  for (int step = WARP / 2; step > 0; step /= 2) sum += __shfl_xor_sync(~0u, sum, step);
  if (lane == 0) out[entry] = sum;
}
