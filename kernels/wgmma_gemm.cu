// C = op(A) op(B) on Hopper's tensor cores: fp16 in, fp32 out, all column-major.
//
// Each multiprocessor runs one block, which computes TILE_M x TILE_N tiles of C one after another,
// each in steps along k. wgmma_gemm.py sets the macros.
//
// - One producer thread has the tensor memory accelerator (TMA) copy each step's operands into a
//   ring of STAGES slots in shared memory.
// - Each consumer warpgroup (four warps) multiplies 64 columns of the tile with wgmma.
// - Two barriers for each slot say when it is full, and when it is empty again.
// - The CLUSTER blocks of a cluster take tiles side by side, which need the same rows of A. Each
//   block loads a share of those rows, and multicasts it to all.
//
// wgmma leaves each thread with neighbours along a row, but C is column-major. So the kernel
// computes the transpose of C, with B as wgmma's first operand.
// TMA reads zeros past a matrix's edge and drops writes there, so partial tiles need no code.
constexpr int WARP = 32;
constexpr int WARPGROUP = 4 * WARP;
constexpr int BOX = 64;  // TMA loads BOX x BOX halves at once: a line is its 128-byte swizzle span.
constexpr int WGMMA_K = 16;
constexpr int WARP_COLUMNS = 16;  // Each warp holds this many columns of the tile.
constexpr int CONSUMER_WARPS = TILE_N / WARP_COLUMNS;
constexpr int THREADS = CONSUMER_WARPS * WARP + WARPGROUP;
constexpr int SUMS = TILE_M * WARP_COLUMNS / WARP;  // Accumulators in each thread.
constexpr int CHUNK_ROWS = 32;  // A warp stores its columns in chunks of 128-byte lines.
constexpr int CHUNKS = TILE_M / CHUNK_ROWS;
constexpr int CHUNK_SUMS = SUMS / CHUNKS;
constexpr int STEPS_PER_CHUNK = 4;  // Long enough for a deferred chunk to leave shared memory.
// Whether an operand's consecutive elements run along k.
constexpr bool A_K_MAJOR = A_TRANSPOSED;
constexpr bool B_K_MAJOR = !B_TRANSPOSED;

using Barrier = unsigned long long;
using Descriptor = unsigned long long;
using Box = unsigned short[BOX * BOX];
using Chunk = float[WARP_COLUMNS][CHUNK_ROWS];
// The driver's CUtensorMap.
struct alignas(128) TensorMap {
  char opaque[128];
};

struct Stage {
  Box a[TILE_M / BOX];
  Box b[TILE_N / BOX];
};

struct Shared {
  Stage ring[STAGES];
  Chunk chunks[CONSUMER_WARPS][STORE_BUFFERS];
  Barrier full[STAGES];
  Barrier empty[STAGES];
};

static_assert(CHUNKS % STORE_BUFFERS == 0, "the buffers must be used in turn across tiles too");
static_assert(sizeof(Shared) == SHARED_BYTES, "the launch must reserve this much");

__device__ unsigned shared_address(const void* pointer) {
  return __cvta_generic_to_shared(pointer);
}

__device__ int ceil_div(int a, int b) { return (a + b - 1) / b; }

// ---- Barriers

__device__ void init_barrier(Barrier& barrier, int arrivals) {
  asm volatile("mbarrier.init.shared::cta.b64 [%0], %1; fence.mbarrier_init.release.cluster;"
               ::"r"(shared_address(&barrier)), "r"(arrivals) : "memory");
}

// Arrives, and keeps the phase open until TMA has delivered this many bytes.
__device__ void expect_bytes(Barrier& barrier, int bytes) {
  asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;"
               ::"r"(shared_address(&barrier)), "r"(bytes) : "memory");
}

// Returns once the barrier's phase of this parity is complete.
__device__ void wait(Barrier& barrier, int parity) {
  int is_complete = 0;
  while (!is_complete) {
    asm volatile("{.reg .pred p; mbarrier.try_wait.parity.shared::cta.b64 p, [%1], %2;"
                 " selp.b32 %0, 1, 0, p;}"
                 : "=r"(is_complete) : "r"(shared_address(&barrier)), "r"(parity) : "memory");
  }
}

// One arrival for the calling warp, at this barrier in each block of the cluster. It orders no
// writes, so it needs no `.release.cluster`, which would cost a third of the speed.
__device__ void arrive(Barrier& barrier) {
  const int block = threadIdx.x % WARP;
  if (block >= CLUSTER) return;
  if (CLUSTER == 1) {
    asm volatile("mbarrier.arrive.shared::cta.b64 _, [%0];"
                 ::"r"(shared_address(&barrier)) : "memory");
  } else {
    asm volatile("{.reg .b32 remote; mapa.shared::cluster.u32 remote, %0, %1;"
                 " mbarrier.arrive.shared::cluster.b64 _, [remote];}"
                 ::"r"(shared_address(&barrier)), "r"(block) : "memory");
  }
}

__device__ void sync_cluster() {
  if (CLUSTER == 1) return;
  __syncwarp();
  asm volatile("barrier.cluster.arrive.relaxed; barrier.cluster.wait;" ::: "memory");
}

// A place in the ring. The barriers' parity flips with each lap.
struct RingPosition {
  int slot = 0;
  int parity = 0;

  __device__ void advance() {
    if (++slot < STAGES) return;
    slot = 0;
    parity ^= 1;
  }
};

// ---- Loading A and B

// Starts the copy of one box, whose bytes count towards `full`. `outer` is along m or n.
template <bool K_MAJOR, int BLOCKS>
__device__ void load_box(Box& box, const TensorMap& map, int outer, int k, Barrier& full) {
  const unsigned to = shared_address(box), barrier = shared_address(&full);
  const int row = K_MAJOR ? k : outer, column = K_MAJOR ? outer : k;
  if (BLOCKS == 1) {
    asm volatile("cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes"
                 " [%0], [%1, {%2, %3}], [%4];"
                 ::"r"(to), "l"(&map), "r"(row), "r"(column), "r"(barrier) : "memory");
  } else {
    const unsigned short receivers = (1 << BLOCKS) - 1;
    asm volatile("cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes"
                 ".multicast::cluster [%0], [%1, {%2, %3}], [%4], %5;"
                 ::"r"(to), "l"(&map), "r"(row), "r"(column), "r"(barrier), "h"(receivers)
                 : "memory");
  }
}
// Starts the copies for one step of the tile whose first row and column in C are `corner`.
__device__ void load_stage(Stage& stage, const TensorMap& a, const TensorMap& b, int2 corner, int k,
                           Barrier& full) {
  expect_bytes(full, sizeof(Stage));
#pragma unroll
  for (int first = 0; first < TILE_M / BOX; first += CLUSTER) {
    const int i = first + blockIdx.x % CLUSTER;
    load_box<A_K_MAJOR, CLUSTER>(stage.a[i], a, corner.x + i * BOX, k, full);
  }
#pragma unroll
  for (int i = 0; i < TILE_N / BOX; ++i) {
    load_box<B_K_MAJOR, 1>(stage.b[i], b, corner.y + i * BOX, k, full);
  }
}

// ---- Multiplying

// wgmma's description of the boxes from `first` on, starting `k` elements along k.
template <bool K_MAJOR>
__device__ Descriptor describe(const Box& first, int k) {
  constexpr Descriptor UNIT = 16, LINE = sizeof(Box) / BOX;  // In bytes.
  constexpr Descriptor LEADING_OFFSET = K_MAJOR ? UNIT : sizeof(Box);
  constexpr Descriptor STRIDE_OFFSET = 8 * LINE;
  constexpr Descriptor SWIZZLE_128_BYTES = 1;
  constexpr unsigned WITHIN_BLOCK = 0x3ffff;  // The higher bits name the block in its cluster.
  const unsigned start = (shared_address(first) & WITHIN_BLOCK) / UNIT;
  const unsigned skipped = k * (K_MAJOR ? sizeof(first[0]) : LINE) / UNIT;
  return (start + skipped) | LEADING_OFFSET / UNIT << 16 | STRIDE_OFFSET / UNIT << 32 |
         SWIZZLE_128_BYTES << 62;
}

// Inline PTX must name each accumulator.
#define OPERANDS_4(i) "+f"(sums[i]), "+f"(sums[i + 1]), "+f"(sums[i + 2]), "+f"(sums[i + 3])
#define OPERANDS_16(i) OPERANDS_4(i), OPERANDS_4(i + 4), OPERANDS_4(i + 8), OPERANDS_4(i + 12)
#define OPERANDS_64(i) OPERANDS_16(i), OPERANDS_16(i + 16), OPERANDS_16(i + 32), OPERANDS_16(i + 48)
#define NAMES_64 \
  "%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19," \
  "%20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37," \
  "%38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55," \
  "%56, %57, %58, %59, %60, %61, %62, %63"
#define NAMES_128 NAMES_64 "," \
  "%64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81," \
  "%82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99," \
  "%100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114," \
  "%115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127"
// Starts sums = b' a + (accumulate ? sums : 0), for 64 columns of the tile and WGMMA_K of k.
__device__ void wgmma(float (&sums)[SUMS], Descriptor b, Descriptor a, int accumulate) {
#if TILE_M == 256
  asm volatile("{.reg .pred p; setp.ne.b32 p, %130, 0;"
               " wgmma.mma_async.sync.aligned.m64n256k16.f32.f16.f16"
               " {" NAMES_128 "}, %128, %129, p, 1, 1, %131, %132;}"
               : OPERANDS_64(0), OPERANDS_64(64)
               : "l"(b), "l"(a), "r"(accumulate), "n"(int(!B_K_MAJOR)), "n"(int(!A_K_MAJOR)));
#else
  static_assert(TILE_M == 128, "the instruction's name holds the tile's size");
  asm volatile("{.reg .pred p; setp.ne.b32 p, %66, 0;"
               " wgmma.mma_async.sync.aligned.m64n128k16.f32.f16.f16"
               " {" NAMES_64 "}, %64, %65, p, 1, 1, %67, %68;}"
               : OPERANDS_64(0)
               : "l"(b), "l"(a), "r"(accumulate), "n"(int(!B_K_MAJOR)), "n"(int(!A_K_MAJOR)));
#endif
}

// Starts one step's products, as one group. The first step overwrites the sums.
__device__ void multiply_stage(float (&sums)[SUMS], const Stage& stage, int warp, bool is_first) {
  const Box& b = stage.b[warp * WARP / WARPGROUP];
  asm volatile("wgmma.fence.sync.aligned;" ::: "memory");
#pragma unroll
  for (int k = 0; k < BOX; k += WGMMA_K) {
    wgmma(sums, describe<B_K_MAJOR>(b, k), describe<A_K_MAJOR>(stage.a[0], k), k > 0 || !is_first);
  }
  asm volatile("wgmma.commit_group.sync.aligned;" ::: "memory");
}

__device__ void wait_for_previous_step() {
  asm volatile("wgmma.wait_group.sync.aligned 1;" ::: "memory");
}

__device__ void wait_for_sums(float (&sums)[SUMS]) {
  asm volatile("wgmma.wait_group.sync.aligned 0;" ::: "memory");
#pragma unroll
  for (float& sum : sums) asm volatile("" : "+f"(sum)::"memory");  // Keeps reads after the wait.
}

// ---- Storing C

// The row and column, within its warp's part of the tile, of this thread's sums 2i and 2i + 1.
__device__ int2 place_of_pair(int i) {
  const int lane = threadIdx.x % WARP;
  return make_int2(i / 2 * 8 + lane % 4 * 2, i % 2 * 8 + lane / 4);
}

// Writes one chunk of a warp's columns to shared memory, and starts its copy from there to C.
__device__ void store_chunk(const float* sums, int chunk, Shared& shared, const TensorMap& c,
                            int2 corner, int warp) {
  Chunk& buffer = shared.chunks[warp][chunk % STORE_BUFFERS];
  const bool is_leader = threadIdx.x % WARP == 0;
  if (is_leader) {
    asm volatile("cp.async.bulk.wait_group.read %0;" ::"n"(STORE_BUFFERS - 1) : "memory");
  }
  __syncwarp();
#pragma unroll
  for (int i = 0; i < CHUNK_SUMS / 2; ++i) {
    const int2 place = place_of_pair(i);
    const int swizzled_row = place.x ^ (place.y % 8 * 4);
    *(float2*)&buffer[place.y][swizzled_row] = make_float2(sums[2 * i], sums[2 * i + 1]);
  }
  asm volatile("fence.proxy.async.shared::cta;" ::: "memory");  // Shows the writes to TMA.
  __syncwarp();
  if (is_leader) {
    const int row = corner.x + chunk * CHUNK_ROWS, column = corner.y + warp * WARP_COLUMNS;
    asm volatile("cp.async.bulk.tensor.2d.global.shared::cta.bulk_group [%0, {%1, %2}], [%3];"
                 " cp.async.bulk.commit_group;"
                 ::"l"(&c), "r"(row), "r"(column), "r"(shared_address(buffer)) : "memory");
  }
}
// ---- The kernel

// The order of the tiles. They are numbered across bands of BAND columns of tiles, so that those
// in progress at one time cover a square of C and share their operands in the L2 cache.
// One number stands for the CLUSTER tiles that a cluster computes together.
struct Schedule {
  int rows, columns;  // Of tiles.
  int begin, end;     // The numbers of this launch's tiles.
  int steps;          // Along k.

  __device__ int first() const { return begin + blockIdx.x / CLUSTER; }
  __device__ int stride() const { return gridDim.x / CLUSTER; }

  // The first row and column in C of this block's tile.
  __device__ int2 corner(int tile) const {
    constexpr int WIDTH = BAND / CLUSTER;
    const int band = tile / (WIDTH * rows), within = tile % (WIDTH * rows);
    const int width = min(WIDTH, columns - band * WIDTH);
    const int column = (band * WIDTH + within % width) * CLUSTER + blockIdx.x % CLUSTER;
    return make_int2(within / width * TILE_M, column * TILE_N);
  }
};

__device__ void produce(Shared& shared, Schedule schedule, const TensorMap& a, const TensorMap& b) {
  RingPosition at;
  for (int tile = schedule.first(); tile < schedule.end; tile += schedule.stride()) {
    const int2 corner = schedule.corner(tile);
    for (int step = 0; step < schedule.steps; ++step, at.advance()) {
      wait(shared.empty[at.slot], at.parity ^ 1);  // Passes at once in the first lap.
      load_stage(shared.ring[at.slot], a, b, corner, step * BOX, shared.full[at.slot]);
    }
  }
}

// The tensor cores idle while a tile is stored. So its last DEFERRED chunks move to spare
// registers, and are stored one by one while the next tile is multiplied.
__device__ void consume(Shared& shared, Schedule schedule, const TensorMap& c, int warp) {
  constexpr int PROMPT = CHUNKS - DEFERRED;
  float sums[SUMS], deferred[DEFERRED ? DEFERRED * CHUNK_SUMS : 1];
  int2 corner;  // Of the latest finished tile.
  const auto store_deferred = [&](int i) {
    store_chunk(deferred + i * CHUNK_SUMS, PROMPT + i, shared, c, corner, warp);
  };

  RingPosition at;
  for (int tile = schedule.first(); tile < schedule.end; tile += schedule.stride()) {
    int previous_slot = 0;
    for (int step = 0; step < schedule.steps; ++step, at.advance()) {
      wait(shared.full[at.slot], at.parity);
      multiply_stage(sums, shared.ring[at.slot], warp, step == 0);
      wait_for_previous_step();
      if (step > 0) arrive(shared.empty[previous_slot]);
      previous_slot = at.slot;
      if (tile == schedule.first() || step > DEFERRED * STEPS_PER_CHUNK) continue;
#pragma unroll
      for (int i = 0; i != DEFERRED; ++i) {
        if (step == min((i + 1) * STEPS_PER_CHUNK, schedule.steps - 1)) store_deferred(i);
      }
    }
    corner = schedule.corner(tile);
    wait_for_sums(sums);
    arrive(shared.empty[previous_slot]);
#pragma unroll
    for (int i = 0; i < PROMPT; ++i) store_chunk(sums + i * CHUNK_SUMS, i, shared, c, corner, warp);
#pragma unroll
    for (int i = 0; i != DEFERRED * CHUNK_SUMS; ++i) deferred[i] = sums[PROMPT * CHUNK_SUMS + i];
  }
#pragma unroll
  for (int i = 0; i != DEFERRED; ++i) store_deferred(i);  // The launch gives each block a tile.
  // Shared memory must outlive the copies from it.
  asm volatile("cp.async.bulk.wait_group.read 0;" ::: "memory");
}

extern "C" __global__ void __launch_bounds__(THREADS, 1)
#if CLUSTER > 1
    __cluster_dims__(CLUSTER, 1, 1)
#endif
    wgmma_gemm(int m, int n, int k, int begin, int end, const __grid_constant__ TensorMap a,
               const __grid_constant__ TensorMap b, const __grid_constant__ TensorMap c) {
  extern __shared__ __align__(1024) Shared memory[];  // The swizzle repeats every 1024 bytes.
  Shared& shared = memory[0];
  // The shuffle tells the compiler that all threads of a warp have the same value.
  const int warp = __shfl_sync(~0u, threadIdx.x / WARP, 0);
  if (threadIdx.x < STAGES) {
    init_barrier(shared.full[threadIdx.x], 1);
    init_barrier(shared.empty[threadIdx.x], CONSUMER_WARPS * CLUSTER);
  }
  __syncthreads();
  sync_cluster();
  const int rows = ceil_div(m, TILE_M), columns = ceil_div(n, TILE_N * CLUSTER);
  const Schedule schedule{rows, columns, begin, end, ceil_div(k, BOX)};
  if (warp >= CONSUMER_WARPS) {
    // The producer's warpgroup hands its registers to the consumers, for the deferred chunks.
    if (DEFERRED) asm volatile("setmaxnreg.dec.sync.aligned.u32 40;");
    if (threadIdx.x == CONSUMER_WARPS * WARP) produce(shared, schedule, a, b);
  } else {
    if (DEFERRED) asm volatile("setmaxnreg.inc.sync.aligned.u32 232;");
    consume(shared, schedule, c, warp);
  }
  sync_cluster();  // No block may end while another can still arrive at its barriers.
}
