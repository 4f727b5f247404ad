// The entries of A B that a sparse pattern names. A is row-major and B column-major, so an entry is
// the dot product of two runs of K floats, and reading those is all of the cost.
//
// sddmm.py sorts the entries by panel of columns, and within a panel by row. A block takes a
// range of that list, so its columns of B stay in the L1 cache. A group of LANES threads takes a
// part of the range, and keeps its row of A in registers while the row stays the same.

constexpr int QUADS = K / 4;
constexpr int QUADS_PER_LANE = (QUADS + LANES - 1) / LANES;

struct Entry {
  int row, column, position;  // `position` is its index in the pattern's own order.
};

__device__ bool is_within_k(int quad) { return QUADS % LANES == 0 || quad < QUADS; }

extern "C" __global__ void __launch_bounds__(THREADS, 1)
    sddmm(int count, int per_group, const Entry* __restrict__ entries, const float4* __restrict__ a,
          const float4* __restrict__ b, float* __restrict__ out) {
  const int lane = threadIdx.x % LANES;
  const int first = (blockIdx.x * THREADS + threadIdx.x) / LANES * per_group;

  // A warp's groups must reach each shuffle together, so those past the end repeat the last entry.
  Entry next = entries[min(first, count - 1)];
  float4 a_row[QUADS_PER_LANE];
  int held_row = -1;
  for (int i = first; i < first + per_group; ++i) {
    const Entry entry = next;
    next = entries[min(i + 1, count - 1)];

    if (entry.row != held_row) {
      held_row = entry.row;
      // `__ldcg` leaves the L1 cache to B.
      const float4* row = a + (size_t)entry.row * QUADS + lane;
#pragma unroll
      for (int j = 0; j < QUADS_PER_LANE; ++j) {
        if (is_within_k(j * LANES + lane)) a_row[j] = __ldcg(row + j * LANES);
      }
    }

    const float4* column = b + (size_t)entry.column * QUADS + lane;
    float sum = 0;
#pragma unroll
    for (int j = 0; j < QUADS_PER_LANE; ++j) {
      if (!is_within_k(j * LANES + lane)) continue;
      const float4 u = a_row[j], v = column[j * LANES];
      sum += u.x * v.x + u.y * v.y + u.z * v.z + u.w * v.w;
    }
    for (int step = LANES / 2; step > 0; step /= 2) sum += __shfl_xor_sync(~0u, sum, step);
    if (lane == 0 && i < count) out[entry.position] = sum;
  }
}
