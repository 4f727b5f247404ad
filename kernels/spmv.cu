// y = A x for a CSR matrix, however its entries are spread over the rows. spmv.py sets the macros.
//
// Each warp takes a tile of TILE entries, wherever rows begin and end. It puts their products with
// x in shared memory, then sums them by row. The tile in which a row ends stores the row's sum.
// Its parts in earlier tiles are carries, which `spmv_carries` adds afterwards.
//
// Two kernels do this, and differ in how they read x:
// - `spmv_in_order` reads it in the entries' order. It suits patterns such as bands, where
//   neighbouring entries share cache lines of x, so that reading the matrix is the limit.
// - `spmv_sorted` reads it for all of a block's tiles at once, sorted by column. It suits scattered
//   patterns, where the limit is how many cache lines a multiprocessor can ask for.

constexpr int WARP = 32;
constexpr int QUADS = TILE / WARP / 4;     // Each thread takes its entries four at a time.
constexpr int PITCH = TILE + TILE / WARP;  // A tile's floats in shared memory, with the padding.
constexpr int LONG_ROW = 64;               // Entries past which a whole warp sums the row.

// A gap after every 32 products, so that rows of even length do not begin in one bank.
__device__ int padded(int i) { return i + (unsigned)i / WARP; }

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

// The rows of one tile. Those from `first` to `open - 1` end in it. The open row may begin in it,
// but ends in a later tile. Make this early, so that its loads overlap those of the entries.
struct Rows {
  const int* indptr;
  int start, end;  // The tile's entries.
  int first, open;
  int2 next;  // The span of this thread's next row.

  __device__ Rows(int tile, int count, const int* first_rows, const int* indptr)
      : indptr(indptr),
        start(tile * TILE),
        end(min(start + TILE, count)),
        first(__ldg(first_rows + tile)),
        open(__ldg(first_rows + tile + 1)),
        next(span(first + threadIdx.x % WARP)) {}

  __device__ int2 span(int row) const {
    return make_int2(row <= open ? __ldg(indptr + row) : end,
                     row < open ? __ldg(indptr + row + 1) : end);
  }

  __device__ void sum(const float* products, float* y, float* carry) {
    const int lane = threadIdx.x % WARP;
    __syncwarp();
    for (int row = first + lane; row - lane <= open; row += WARP) {
      const int2 entries = next;
      next = span(row + WARP);
      const float sum = row_sum(products, max(entries.x - start, 0), entries.y - start);
      if (row < open) y[row] = sum;
      if (row == open) *carry = sum;
    }
  }
};

// The matrix is read once, so its loads are marked as streaming, which leaves the caches to x.
__device__ void load_values(float4 (&quads)[QUADS], const float* values, int tile, int count) {
  const int first = tile * TILE + threadIdx.x % WARP * 4;
  if ((tile + 1) * TILE <= count) {
#pragma unroll
    for (int j = 0; j < QUADS; ++j) quads[j] = __ldcs((const float4*)(values + first) + j * WARP);
    return;
  }
  const auto value = [&](int i) { return i < count ? __ldcs(values + i) : 0; };
#pragma unroll
  for (int j = 0; j < QUADS; ++j) {
    const int i = first + j * WARP * 4;
    quads[j] = make_float4(value(i), value(i + 1), value(i + 2), value(i + 3));
  }
}

// Where the products of this thread's quad j go.
__device__ float* quad_products(float* products, int j) {
  return products + padded(threadIdx.x % WARP * 4) + padded(j * WARP * 4);
}

#if OFFSET_BITS == 16
using Offsets = ushort4;
#else
using Offsets = uint4;
#endif

// An entry's column is its tile's base plus its offset. The last tile's offsets are filled up.
// Eight blocks leave each thread 64 registers, enough to start all of its loads at once.
extern "C" __global__ void __launch_bounds__(IN_ORDER_THREADS, 8)
    spmv_in_order(int count, int tiles, const int* first_rows, const int* indptr,
                  const float* values, const float* x, float* y, float* carries, const int* bases,
                  const Offsets* offsets) {
  extern __shared__ float shared[];
  const int warp = threadIdx.x / WARP, lane = threadIdx.x % WARP;
  const int tile = blockIdx.x * (IN_ORDER_THREADS / WARP) + warp;
  if (tile >= tiles) return;
  x += __ldg(bases + tile);

  Offsets columns[QUADS];
  float4 factors[QUADS];
#pragma unroll
  for (int j = 0; j < QUADS; ++j) columns[j] = __ldcs(offsets + (tile * QUADS + j) * WARP + lane);
  load_values(factors, values, tile, count);
  Rows rows(tile, count, first_rows, indptr);

  float* products = shared + warp * PITCH;
#pragma unroll
  for (int j = 0; j < QUADS; ++j) {
    float* quad = quad_products(products, j);
    quad[0] = factors[j].x * __ldg(x + columns[j].x);
    quad[1] = factors[j].y * __ldg(x + columns[j].y);
    quad[2] = factors[j].z * __ldg(x + columns[j].z);
    quad[3] = factors[j].w * __ldg(x + columns[j].w);
  }
  rows.sum(products, y, carries + tile);
}

// Copies each entry's element of x to its position in shared memory.
__device__ void gather(int start, int end, const int* columns, const unsigned short* positions,
                       const float* x, float* shared) {
  constexpr int IN_FLIGHT = 8;  // Entries for each thread.
  for (int first = start + threadIdx.x; first < end; first += IN_FLIGHT * SORTED_THREADS) {
    int position[IN_FLIGHT];
    float element[IN_FLIGHT];
#pragma unroll
    for (int j = 0; j < IN_FLIGHT; ++j) {
      const int i = min(first + j * SORTED_THREADS, end - 1);
      position[j] = __ldcs(positions + i);
      element[j] = __ldg(x + __ldcs(columns + i));
    }
#pragma unroll
    for (int j = 0; j < IN_FLIGHT; ++j) {
      if (first + j * SORTED_THREADS < end) shared[position[j]] = element[j];
    }
  }
}

// Each block's range of `columns` is sorted, and `positions` says where each entry belongs.
extern "C" __global__ void __launch_bounds__(SORTED_THREADS, 1)
    spmv_sorted(int count, int tiles, const int* first_rows, const int* indptr, const float* values,
                const float* x, float* y, float* carries, int tiles_per_block, const int* columns,
                const unsigned short* positions) {
  extern __shared__ float shared[];
  const int first_tile = blockIdx.x * tiles_per_block;
  const int end_tile = min(first_tile + tiles_per_block, tiles);
  gather(first_tile * TILE, min(end_tile * TILE, count), columns, positions, x, shared);
  __syncthreads();

  for (int tile = first_tile + threadIdx.x / WARP; tile < end_tile; tile += SORTED_THREADS / WARP) {
    float4 factors[QUADS];
    load_values(factors, values, tile, count);
    Rows rows(tile, count, first_rows, indptr);

    float* products = shared + (tile - first_tile) * PITCH;
#pragma unroll
    for (int j = 0; j < QUADS; ++j) {
      float* quad = quad_products(products, j);
      quad[0] *= factors[j].x;
      quad[1] *= factors[j].y;
      quad[2] *= factors[j].z;
      quad[3] *= factors[j].w;
    }
    rows.sum(products, y, carries + tile);
  }
}

// The last tile has no open row, so it is left out.
extern "C" __global__ void spmv_carries(int tiles, const int* first_rows, const float* carries,
                                        float* y) {
  const int tile = blockIdx.x * blockDim.x + threadIdx.x;
  if (tile < tiles - 1) atomicAdd(y + first_rows[tile + 1], carries[tile]);
}
