// C = op(A) op(B) on tensor cores: fp16 in, fp32 out, all column-major.
//
// A block computes BLOCK_M x BLOCK_N of C, and each of its warps WARP_M x WARP_N of that. The block
// walks along k in tiles, which pass through a ring of STAGES slots in shared memory, so that later
// tiles arrive while this one is multiplied. wmma_gemm.py sets the macros.

#include <mma.h>

using namespace nvcuda::wmma;

constexpr int FRAGMENT = 16;
constexpr int CHUNK = 8;  // Halves in one 16-byte copy.
constexpr int WARPS_M = BLOCK_M / WARP_M;
constexpr int THREADS = 32 * WARPS_M * (BLOCK_N / WARP_N);
constexpr int FRAGMENTS_M = WARP_M / FRAGMENT;
constexpr int FRAGMENTS_N = WARP_N / FRAGMENT;
constexpr int STEPS = BLOCK_K / FRAGMENT;
constexpr int COPY_STEPS = A_TRANSPOSED && !B_TRANSPOSED ? 3 : 2;  // The fastest on an H100.

template <bool ROW_MAJOR> struct Order { using type = row_major; };
template <> struct Order<false> { using type = col_major; };

using FragmentA = fragment<matrix_a, FRAGMENT, FRAGMENT, FRAGMENT, half, Order<A_TRANSPOSED>::type>;
using FragmentB = fragment<matrix_b, FRAGMENT, FRAGMENT, FRAGMENT, half, Order<B_TRANSPOSED>::type>;
using FragmentC = fragment<accumulator, FRAGMENT, FRAGMENT, FRAGMENT, float>;

__device__ void start_copy(half* shared, const half* global, bool through_l1) {
  const unsigned address = __cvta_generic_to_shared(shared);
  if (through_l1) {
    asm volatile("cp.async.ca.shared.global [%0], [%1], 16;" ::"r"(address), "l"(global));
  } else {
    asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"(address), "l"(global));
  }
}

__device__ void end_tile_copies() { asm volatile("cp.async.commit_group;"); }

// Waits until the oldest tile in flight has arrived, for all threads.
__device__ void await_tile() {
  asm volatile("cp.async.wait_group %0;" ::"n"(STAGES - 2) : "memory");
  __syncthreads();
}

// OUTER x BLOCK_K of an operand, where "outer" is m for A and n for B. It keeps the order that it
// has in global memory: lines that run either along k or along the outer axis.
template <int OUTER, bool LINES_ALONG_K>
struct Tile {
  static constexpr int LINES = LINES_ALONG_K ? OUTER : BLOCK_K;
  static constexpr int LENGTH = LINES_ALONG_K ? BLOCK_K : OUTER;
  static constexpr int PITCH = LENGTH + CHUNK;  // The padding spreads lines over the banks.
  static constexpr int LINES_PER_PASS = THREADS / (LENGTH / CHUNK);

  half data[LINES * PITCH];

  static __device__ size_t offset(int outer, int k, size_t pitch) {
    return LINES_ALONG_K ? outer * pitch + k : k * pitch + outer;
  }

  // Starts share `part` of `parts` of this thread's copies. Passes take even and odd lines in turn:
  // the padding puts odd ones half a sector off, and only the L1 cache saves reading them twice.
  __device__ void fill(const half* corner, size_t pitch, int part, int parts) {
    const int line = threadIdx.x / (LENGTH / CHUNK) * 2;
    const int along = threadIdx.x % (LENGTH / CHUNK) * CHUNK;
#pragma unroll
    for (int pass = part; pass < LINES / LINES_PER_PASS; pass += parts) {
      const int odd = pass % 2;
      const int skipped = (pass - odd) * LINES_PER_PASS + odd;
      start_copy(data + line * PITCH + along + skipped * PITCH,
                 corner + line * pitch + along + skipped * pitch, odd);
    }
  }

  template <typename Fragment, int COUNT>
  __device__ void read(Fragment (&fragments)[COUNT], int outer, int step) const {
#pragma unroll
    for (int i = 0; i < COUNT; ++i) {
      const int corner = offset(outer + i * FRAGMENT, step * FRAGMENT, PITCH);
      load_matrix_sync(fragments[i], data + corner, PITCH);
    }
  }
};

struct Stage {
  using TileA = Tile<BLOCK_M, A_TRANSPOSED>;
  using TileB = Tile<BLOCK_N, !B_TRANSPOSED>;
  TileA a;
  TileB b;
};

// One step's operands of one warp, in registers.
struct Operands {
  FragmentA a[FRAGMENTS_M];
  FragmentB b[FRAGMENTS_N];

  __device__ void read(const Stage& stage, int2 warp, int step) {
    stage.a.read(a, warp.x, step);
    stage.b.read(b, warp.y, step);
  }
};

// One warp's part of C, in registers.
struct Sums {
  static constexpr int PITCH = WARP_M + 4;
  using Scratch = float[WARP_N][PITCH];

  FragmentC c[FRAGMENTS_M * FRAGMENTS_N];

  __device__ Sums() {
#pragma unroll
    for (FragmentC& sum : c) fill_fragment(sum, 0.0f);
  }

  __device__ void add(const Operands& in) {
#pragma unroll
    for (int i = 0; i < FRAGMENTS_M * FRAGMENTS_N; ++i) {
      mma_sync(c[i], in.a[i / FRAGMENTS_N], in.b[i % FRAGMENTS_N], c[i]);
    }
  }

  // By way of shared memory, so that the stores to C fill whole cache lines.
  __device__ void store(float* corner, size_t pitch, Scratch& scratch) const {
#pragma unroll
    for (int i = 0; i < FRAGMENTS_M * FRAGMENTS_N; ++i) {
      float* to = &scratch[i % FRAGMENTS_N * FRAGMENT][i / FRAGMENTS_N * FRAGMENT];
      store_matrix_sync(to, c[i], PITCH, mem_col_major);
    }
    __syncwarp();
    constexpr int LANES = WARP_M / 4;  // For each column.
    const int row = threadIdx.x % LANES * 4;
#pragma unroll 8
    for (int column = threadIdx.x % 32 / LANES; column < WARP_N; column += 32 / LANES) {
      *(float4*)(corner + column * pitch + row) = *(const float4*)&scratch[column][row];
    }
  }
};

// The block's corner in C. Blocks go down bands of BAND columns of tiles, so that those that run
// together cover a square of C and share their operands in the L2 cache.
__device__ int2 block_corner(int m, int n) {
  const int per_band = BAND * (m / BLOCK_M);
  const int first = blockIdx.x / per_band * BAND;
  const int width = min(BAND, n / BLOCK_N - first);
  const int within = blockIdx.x % per_band;
  return make_int2(within / width * BLOCK_M, (first + within % width) * BLOCK_N);
}

extern "C" __global__ void __launch_bounds__(THREADS)
    wmma_gemm(int m, int n, int k, const half* a, const half* b, float* c) {
  extern __shared__ __align__(128) Stage ring[];
  const int2 block = block_corner(m, n);
  const int warp_id = threadIdx.x / 32;
  const int2 warp = make_int2(warp_id % WARPS_M * WARP_M, warp_id / WARPS_M * WARP_N);
  const size_t lda = A_TRANSPOSED ? k : m;
  const size_t ldb = B_TRANSPOSED ? n : k;
  const int tiles = k / BLOCK_K;

  // Past the end it fetches the last tile again, which is cheaper than a branch in the main loop.
  const auto fetch = [&](int tile, int part, int parts) {
    const int from = min(tile, tiles - 1) * BLOCK_K;
    Stage& stage = ring[tile % STAGES];
    stage.a.fill(a + Stage::TileA::offset(block.x, from, lda), lda, part, parts);
    stage.b.fill(b + Stage::TileB::offset(block.y, from, ldb), ldb, part, parts);
  };

  for (int tile = 0; tile < STAGES - 1; ++tile) {
    fetch(tile, 0, 1);
    end_tile_copies();
  }
  Sums sums;
  await_tile();

  // Each step reads the next one's operands before it multiplies its own, across tiles too, and
  // the copies are spread over the steps. So the tensor cores have work during every wait.
  Operands operands[2];
  operands[0].read(ring[0], warp, 0);
  for (int tile = 0; tile < tiles; ++tile) {
#pragma unroll
    for (int step = 0; step < STEPS - 1; ++step) {
      operands[(step + 1) % 2].read(ring[tile % STAGES], warp, step + 1);
      if (step < COPY_STEPS) fetch(tile + STAGES - 1, step, COPY_STEPS);
      sums.add(operands[step % 2]);
    }
    end_tile_copies();
    await_tile();
    operands[0].read(ring[(tile + 1) % STAGES], warp, 0);
    sums.add(operands[1]);
  }

  // Once nothing more arrives in the ring, it serves as scratch space.
  asm volatile("cp.async.wait_all;" ::: "memory");
  __syncthreads();
  float* corner = c + block.x + warp.x + (size_t)(block.y + warp.y) * m;
  sums.store(corner, m, ((Sums::Scratch*)ring)[warp_id]);
}
