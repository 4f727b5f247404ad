// y = A x for a CSR matrix, at one speed however its entries are spread over the rows.
//
// Each block takes a tile of TILE entries, wherever rows begin and end. It multiplies them into
// shared memory, then sums them by row. A row's sum is stored by the tile in which the row ends;
// its parts in earlier tiles are carries, which a second kernel adds.

constexpr int WARP = 32;
constexpr int PER_THREAD = TILE / THREADS;
constexpr int LONG_ROW = 64;  // Past this, a whole warp sums the row.

// A gap after every 32 products, so that rows of even length do not begin in one bank.
__device__ int padded(int i) { return i + (unsigned)i / WARP; }

// All loads are in flight before the first is used. The matrix is read once, so it is marked as
// streaming, which leaves the caches to x.
__device__ void multiply(int length, const int* indices, const float* values, const float* x,
                         float* products) {
  int columns[PER_THREAD];
  float factors[PER_THREAD];
#pragma unroll
  for (int j = 0; j < PER_THREAD; ++j) {
    const int i = min(j * THREADS + (int)threadIdx.x, length - 1);
    columns[j] = __ldcs(indices + i);
    factors[j] = __ldcs(values + i);
  }
#pragma unroll
  for (int j = 0; j < PER_THREAD; ++j) {
    products[padded(j * THREADS + threadIdx.x)] = factors[j] * __ldg(x + columns[j]);
  }
}

__device__ float strided_sum(const float* products, int from, int to, int stride) {
  float sum = 0;
  for (int i = from; i < to; i += stride) sum += products[padded(i)];
  return sum;
}

// Gives each thread the sum of its own span. All threads of a warp must call it together.
__device__ float row_sum(const float* products, int from, int to) {
  const int lane = threadIdx.x % WARP;
  const bool is_long = to - from > LONG_ROW;
  float sum = is_long ? 0 : strided_sum(products, from, to, 1);
  for (unsigned waiting = __ballot_sync(~0u, is_long); waiting; waiting &= waiting - 1) {
    const int owner = __ffs(waiting) - 1;
    const int first = __shfl_sync(~0u, from, owner) + lane;
    float part = strided_sum(products, first, __shfl_sync(~0u, to, owner), WARP);
    for (int step = WARP / 2; step > 0; step /= 2) part += __shfl_xor_sync(~0u, part, step);
    if (lane == owner) sum = part;
  }
  return sum;
}

// Rows first_rows[t] to first_rows[t + 1] - 1 end in tile t. The next row is open: it may begin
// in this tile, but ends in a later one.
extern "C" __global__ void __launch_bounds__(THREADS)
    spmv_tiles(int count, const int* __restrict__ first_rows, const int* __restrict__ indptr,
               const int* indices, const float* values, const float* x, float* __restrict__ y,
               float* __restrict__ carries) {
  __shared__ float products[TILE + TILE / WARP];
  const int start = blockIdx.x * TILE;
  const int length = min(TILE, count - start);
  const int first_row = first_rows[blockIdx.x];
  const int open_row = first_rows[blockIdx.x + 1];
  if (length > 0) multiply(length, indices + start, values + start, x, products);
  __syncthreads();

  const int lane = threadIdx.x % WARP;
  for (int row = first_row + threadIdx.x; row - lane <= open_row; row += THREADS) {
    int from = 0, to = 0;
    if (row <= open_row) {
      from = max(indptr[row] - start, 0);
      to = row < open_row ? indptr[row + 1] - start : length;
    }
    const float sum = row_sum(products, from, to);
    if (row < open_row) y[row] = sum;
    if (row == open_row) carries[blockIdx.x] = sum;
  }
}

// The last tile has no open row, so it is left out.
extern "C" __global__ void spmv_carries(int tiles, const int* first_rows, const float* carries,
                                        float* y) {
  const int tile = blockIdx.x * THREADS + threadIdx.x;
  if (tile < tiles - 1) atomicAdd(y + first_rows[tile + 1], carries[tile]);
}
